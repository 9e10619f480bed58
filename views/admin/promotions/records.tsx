import type { ReactElement, ReactNode } from 'react';
import type { FormState } from '../../../src/common/forms';
import type { ListQuery, Paged } from '../../../src/common/lists';
import { inLanguage } from '../../../src/common/translated-fields';
import { Badge } from '../../../src/ui/Badge';
import { CheckboxField, type Option, SelectField, TextField } from '../../../src/ui/fields';
import type { IconName } from '../../../src/ui/icon-names';
import { useLocale } from '../../../src/ui/locale';
import {
  AdminList,
  type AdminListProps,
  DeleteButton,
  EditForm,
  InEachLanguage,
  type ListColumn,
  NewButton,
  PageHead,
  Panel,
} from '../core';

export interface RecordListProps<Row> {
  name: string;
  path: string;
  query: ListQuery;
  list: Paged<Row>;
}

export interface RecordProps {
  path: string;
  id?: number;
  title: string;
  state: FormState;
}

interface ListLook<Row> extends Pick<AdminListProps<Row>, 'columns' | 'tabs' | 'bulk'> {
  icon: IconName;
  back?: string;
  actions?: ReactNode;
}

export function RecordList<Row>(props: RecordListProps<Row> & ListLook<Row>): ReactElement {
  const { t } = useLocale();
  const text = (key: string): string => t(`admin-promotions.${props.name}.${key}`);
  return (
    <>
      <PageHead title={text('title')} back={props.back}>
        {props.actions}
        <NewButton path={`${props.path}/new`}>{text('new')}</NewButton>
      </PageHead>
      <AdminList
        {...props}
        caption={text('title')}
        searchHint={text('search')}
        empty={{ icon: props.icon, title: t('admin-promotions.empty'), text: text('about') }}
      />
    </>
  );
}

export function RecordLink({
  path,
  id,
  children,
}: {
  path: string;
  id: number;
  children: ReactNode;
}): ReactElement {
  return <a href={useLocale().href(`${path}/${id}`)}>{children}</a>;
}

export function useNameColumn(path: string): ListColumn<{ id: number; name: string }> {
  return {
    title: useLocale().t('admin-promotions.name'),
    sort: 'name',
    cell: ({ id, name }) => (
      <RecordLink path={path} id={id}>
        {name}
      </RecordLink>
    ),
  };
}

export function useActiveColumn(): ListColumn<{ active: boolean }> {
  const { t } = useLocale();
  return {
    title: t('admin-promotions.state.title'),
    cell: ({ active }) => (
      <Badge tone={active ? 'success' : 'neutral'}>
        {t(active ? 'admin-promotions.state.on' : 'admin-promotions.state.off')}
      </Badge>
    ),
  };
}

export function RecordForm(
  props: RecordProps & { action?: string; hasFiles?: boolean; children: ReactNode },
): ReactElement {
  const { path, id, title, state, hasFiles, action = `${path}/${id ?? 'new'}` } = props;
  return (
    <div className="stack record">
      <PageHead title={title} back={path}>
        {id !== undefined && <DeleteButton action={`${action}/delete`} />}
      </PageHead>
      <EditForm action={action} state={state} hasFiles={hasFiles}>
        {props.children}
      </EditForm>
    </div>
  );
}

export function NamesPanel(): ReactElement {
  const { t } = useLocale();
  return (
    <Panel title={t('admin-promotions.name')}>
      <InEachLanguage>
        {(language) => (
          <TextField
            name={inLanguage('name', language)}
            label={`${t('admin-promotions.name')} (${language})`}
          />
        )}
      </InEachLanguage>
    </Panel>
  );
}

export function ActiveField(): ReactElement {
  return <CheckboxField name="active" label={useLocale().t('admin-promotions.state.on')} />;
}

/** `className` names the choice that the field belongs to; `promotions.css` hides it otherwise. */
export function PickField(props: {
  name: string;
  label: string;
  className: string;
  options: Option[];
}): ReactElement {
  return <SelectField {...props} options={[{ value: '', label: '–' }, ...props.options]} />;
}

export function TermsPanel({ gifts }: { gifts: Option[] }): ReactElement {
  const { t } = useLocale();
  const types = [1, 2, 3, 5].map((value) => ({
    value,
    label: t(`admin-promotions.terms.type${value}`),
  }));
  return (
    <Panel title={t('admin-promotions.terms.title')} hint={t('admin-promotions.inEuros')}>
      <div className="fields">
        <SelectField name="type" label={t('admin-promotions.kind')} options={types} />
        <TextField
          name="value"
          className="only for-discount"
          inputMode="decimal"
          label={t('admin-promotions.terms.value')}
        />
        <PickField
          name="gift_id"
          className="only for-gift"
          label={t('admin-promotions.terms.type5')}
          options={gifts}
        />
        <TextField
          name="amount_from"
          inputMode="decimal"
          label={t('admin-promotions.terms.minimum')}
        />
      </div>
    </Panel>
  );
}
