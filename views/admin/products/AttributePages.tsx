import type { ReactElement } from 'react';
import type { FormState } from '../../../src/common/forms';
import type { ListQuery, Paged } from '../../../src/common/lists';
import type { AttributeKind, ListedAttributeEntry } from '../../../src/shop/catalog';
import { CheckboxField, TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import {
  ActionButton,
  AdminList,
  EditForm,
  InEachLanguage,
  NewButton,
  PageHead,
  Panel,
  useFieldNames,
} from '../core';

interface ListProps {
  query: ListQuery;
  list: Paged<ListedAttributeEntry>;
}

function EntryList({
  kind,
  path,
  ...listed
}: ListProps & { kind: AttributeKind; path: string }): ReactElement {
  const { t, href } = useLocale();
  const isOfValues = kind === 'value';
  const base = isOfValues ? `${path}/values` : path;
  return (
    <AdminList
      {...listed}
      path={path}
      caption={t(isOfValues ? 'admin-products.value.all' : 'admin.nav.attributes')}
      searchHint={t('admin-products.field.name')}
      empty={{ icon: 'sliders-horizontal', title: t(`admin-products.${kind}.none`) }}
      columns={[
        {
          title: t('admin-products.field.name'),
          sort: 'name',
          cell: ({ id, name, color }) => (
            <div className="listed-product">
              {color && <span className="color-dot" style={{ backgroundColor: color }} />}
              <a href={href(`${base}/${id}`)}>{name}</a>
            </div>
          ),
        },
        {
          title: t(isOfValues ? 'admin.nav.products' : 'admin-products.value.all'),
          sort: 'uses',
          isNumeric: true,
          cell: ({ uses }) => uses,
        },
        {
          title: t('admin-products.field.position'),
          sort: 'position',
          isNumeric: true,
          cell: ({ position }) => position,
        },
      ]}
    />
  );
}

export function AttributesPage(props: ListProps): ReactElement {
  const { t } = useLocale();
  return (
    <>
      <PageHead title={t('admin.nav.attributes')}>
        <NewButton path="/admin/attributes/new">{t('admin-products.attribute.new')}</NewButton>
      </PageHead>
      <EntryList {...props} kind="attribute" path="/admin/attributes" />
    </>
  );
}

interface AttributePageProps {
  title: string;
  kind: AttributeKind;
  path: string;
  listPath: string;
  isStored: boolean;
  state: FormState;
  query: ListQuery;
  /** A stored attribute's values. */
  list?: Paged<ListedAttributeEntry>;
}

function EntryForm({ kind, path, state }: AttributePageProps): ReactElement {
  const { t } = useLocale();
  const { field, hinted } = useFieldNames('admin-products');
  return (
    <EditForm action={path} state={state}>
      <Panel title={t('admin-products.panel.basics')}>
        <InEachLanguage>{(language) => <TextField {...field('name', language)} />}</InEachLanguage>
        <TextField {...hinted('position')} inputMode="numeric" />
        {kind === 'attribute' ? (
          <CheckboxField {...field('filterable')} />
        ) : (
          <>
            <CheckboxField {...field('has_color')} />
            <TextField {...field('color')} type="color" className="for-color" />
          </>
        )}
      </Panel>
    </EditForm>
  );
}

/** The form of an attribute beside its values, or the form of one value. */
export function AttributePage(props: AttributePageProps): ReactElement {
  const { t } = useLocale();
  const { title, path, listPath, isStored, query, list } = props;
  return (
    <>
      <PageHead title={title} back={listPath}>
        {list && <NewButton path={`${path}/values/new`}>{t('admin-products.value.new')}</NewButton>}
        {isStored && (
          <ActionButton
            action={`${path}/delete`}
            look="danger"
            icon="trash-2"
            confirm={t('admin-products.attribute.confirmDelete')}
          >
            {t('admin.delete')}
          </ActionButton>
        )}
      </PageHead>
      <div className="split">
        {list && <EntryList kind="value" path={path} query={query} list={list} />}
        <EntryForm {...props} />
      </div>
    </>
  );
}
