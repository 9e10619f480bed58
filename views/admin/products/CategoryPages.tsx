import type { ReactElement } from 'react';
import type { CategoryChoices } from '../../../src/common/category-search';
import type { FormState } from '../../../src/common/forms';
import type { ListQuery, Paged } from '../../../src/common/lists';
import type { CategoryType, EditableCategory, OutlinedCategory } from '../../../src/shop/catalog';
import { Badge } from '../../../src/ui/Badge';
import { Image } from '../../../src/ui/Image';
import { CheckboxField, TextAreaField, TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import {
  ActionButton,
  AdminList,
  EditForm,
  InEachLanguage,
  type ListColumn,
  NewButton,
  PageHead,
  Panel,
  PictureField,
  useFieldNames,
} from '../core';
import { CategoryField, RichText } from '../fields';
import { type Previews, SearchPreview } from './SearchPreview';
import { FoldedPanel } from './product-panels';

const CATEGORIES = '/admin/categories';

function useCategoryColumns(): ListColumn<OutlinedCategory>[] {
  const { t, href } = useLocale();
  return [
    {
      title: t('admin-products.field.name'),
      cell: ({ id, name, trail, picture, isVisible }) => (
        <div className="listed-product" style={{ paddingLeft: `${(trail.length - 1) * 1.5}rem` }}>
          <Image picture={picture} alt="" width={40} className="thumb" />
          <a href={href(`${CATEGORIES}/${id}`)}>{name}</a>
          {!isVisible && <Badge tone="warning">{t('admin-products.state.hidden')}</Badge>}
        </div>
      ),
    },
    {
      title: t('admin-products.field.slug'),
      sort: 'slug',
      cell: ({ path }) => <span className="muted">{path}</span>,
    },
    {
      title: t('admin-products.field.position'),
      cell: ({ id, name }) => (
        <div className="row">
          {(['up', 'down'] as const).map((way) => (
            <ActionButton
              key={way}
              action={`${CATEGORIES}/${id}/move`}
              fields={{ step: way === 'up' ? -1 : 1 }}
              look="quiet"
              size="small"
              icon={`arrow-${way}`}
              label={t(`admin-products.category.${way}`, { name })}
            />
          ))}
        </div>
      ),
    },
  ];
}

export function CategoriesPage({
  query,
  type,
  list,
}: {
  query: ListQuery;
  type: CategoryType;
  list: Paged<OutlinedCategory>;
}): ReactElement {
  const { t } = useLocale();
  const types = [
    { value: '', label: t('admin.nav.products') },
    { value: 'blog', label: t('admin.nav.guides') },
  ];
  return (
    <>
      <PageHead title={t('admin.nav.categories')}>
        <NewButton path={`${CATEGORIES}/new?type=${type}`}>
          {t('admin-products.category.new')}
        </NewButton>
      </PageHead>
      <AdminList
        path={CATEGORIES}
        caption={t('admin.nav.categories')}
        query={query}
        list={list}
        columns={useCategoryColumns()}
        searchHint={t('admin-products.field.name')}
        tabs={{ name: 'type', label: t('admin-products.field.type'), options: types }}
        empty={{ icon: 'folder', title: t('admin-products.category.none') }}
      />
    </>
  );
}

interface CategoryPageProps {
  title: string;
  category?: EditableCategory;
  type: CategoryType;
  state: FormState;
  parents: CategoryChoices;
  previews: Previews;
}

export function CategoryPage({
  title,
  category,
  type,
  state,
  parents,
  previews,
}: CategoryPageProps): ReactElement {
  const { t } = useLocale();
  const { field, hinted } = useFieldNames('admin-products');
  const path = `${CATEGORIES}/${category?.id ?? 'new'}`;
  return (
    <>
      <PageHead title={title} back={type === 'blog' ? `${CATEGORIES}?type=blog` : CATEGORIES}>
        {category && (
          <ActionButton
            action={`${path}/delete`}
            look="danger"
            icon="trash-2"
            confirm={t('admin-products.category.confirmDelete')}
          >
            {t('admin.delete')}
          </ActionButton>
        )}
      </PageHead>
      <EditForm action={path} state={state} hasFiles>
        <input type="hidden" name="type" value={type} />
        <div className="split">
          <div className="stack">
            <Panel title={t('admin-products.panel.texts')}>
              <InEachLanguage>
                {(language) => (
                  <>
                    <TextField {...field('name', language)} />
                    <RichText {...field('description', language)} />
                    {type === 'product' && <RichText {...hinted('bottom_text', language)} />}
                  </>
                )}
              </InEachLanguage>
            </Panel>
            <FoldedPanel title={t('admin-products.panel.seo')} fields={/^(slug|seo)_/}>
              <InEachLanguage>
                {(language) => (
                  <>
                    <TextField {...hinted('slug', language)} />
                    <TextField {...hinted('seo_title', language)} />
                    <TextAreaField {...hinted('seo_description', language)} rows={2} />
                    <SearchPreview previews={previews} language={language} />
                  </>
                )}
              </InEachLanguage>
            </FoldedPanel>
          </div>
          <Panel title={t('admin-products.panel.placement')}>
            <CategoryField {...field('parent_id')} choices={parents} />
            <CheckboxField {...field('visible')} />
            <CheckboxField {...field('visible_menu')} />
            <PictureField {...field('picture')} picture={category?.picture} />
          </Panel>
        </div>
      </EditForm>
    </>
  );
}
