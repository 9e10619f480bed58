import type { ReactElement, ReactNode } from 'react';
import type { Instant } from '../../../src/common/dates';
import type { FormState } from '../../../src/common/forms';
import type { ListQuery, Paged } from '../../../src/common/lists';
import { Badge } from '../../../src/ui/Badge';
import { CheckboxField } from '../../../src/ui/fields';
import type { IconName } from '../../../src/ui/icon-names';
import { useLocale } from '../../../src/ui/locale';
import { AdminList, type AdminListProps, type ListColumn } from './AdminList';
import { NewButton, PageHead } from './PageHead';
import { DeleteButton, EditForm } from './forms';

export interface RecordListProps<Row> {
  texts: string;
  path: string;
  query: ListQuery;
  list: Paged<Row>;
  now: Instant;
}

export interface RecordProps {
  path: string;
  id?: number;
  title: string;
  state: FormState;
  canDelete?: boolean;
}

interface ListLook<Row> extends Pick<AdminListProps<Row>, 'columns' | 'tabs' | 'bulk'> {
  icon: IconName;
  back?: string;
  actions?: ReactNode;
}

export function RecordList<Row>(props: RecordListProps<Row> & ListLook<Row>): ReactElement {
  const { t } = useLocale();
  const text = (key: string): string => t(`${props.texts}.${key}`);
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
        empty={{ icon: props.icon, title: t('admin.record.empty'), text: text('about') }}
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
    title: useLocale().t('admin.record.name'),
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
    title: t('admin.record.state'),
    cell: ({ active }) => (
      <Badge tone={active ? 'success' : 'neutral'}>
        {t(active ? 'admin.record.on' : 'admin.record.off')}
      </Badge>
    ),
  };
}

interface FormLook {
  action?: string;
  hasFiles?: boolean;
  /** For a form with a side column. */
  isWide?: boolean;
  children: ReactNode;
}

export function RecordForm(props: RecordProps & FormLook): ReactElement {
  const { path, id, title, state, hasFiles, action = `${path}/${id ?? 'new'}` } = props;
  return (
    <div className={props.isWide ? 'stack' : 'stack record'}>
      <PageHead title={title} back={path}>
        {id !== undefined && props.canDelete && <DeleteButton action={`${action}/delete`} />}
      </PageHead>
      <EditForm action={action} state={state} hasFiles={hasFiles}>
        {props.children}
      </EditForm>
    </div>
  );
}

export function ActiveField(): ReactElement {
  return <CheckboxField name="active" label={useLocale().t('admin.record.on')} />;
}
