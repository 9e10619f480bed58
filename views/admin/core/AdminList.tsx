import type { ReactElement, ReactNode } from 'react';
import { type ListQuery, type Paged, mostCounted } from '../../../src/common/lists';
import { withQuery } from '../../../src/common/paths';
import { Button } from '../../../src/ui/Button';
import { EmptyState } from '../../../src/ui/EmptyState';
import { PostForm } from '../../../src/ui/Form';
import { Icon } from '../../../src/ui/Icon';
import { Pager } from '../../../src/ui/Pager';
import { type Column, Table } from '../../../src/ui/Table';
import type { Option } from '../../../src/ui/fields';
import type { IconName } from '../../../src/ui/icon-names';
import { useLocale } from '../../../src/ui/locale';

/** The id of the form that the rows' checkboxes belong to; it posts them as `ids`. */
const BULK_FORM = 'bulk';

export interface ListColumn<Row> extends Column<Row> {
  /** The name of its sort in the list's rules. */
  sort?: string;
}

export interface ListFilter {
  name: string;
  label: string;
  /** The one with an empty value is the default. */
  options: (Option & { count?: number })[];
}

export interface AdminListProps<Row> {
  /** Without the language prefix. */
  path: string;
  caption: string;
  query: ListQuery;
  list: Paged<Row>;
  columns: ListColumn<Row>[];
  /** What the search box looks in, as its placeholder. */
  searchHint: string;
  tabs?: ListFilter;
  selects?: ListFilter[];
  /** A filter that is more than a select, with the names that it posts. */
  otherFilter?: { names: string[]; control: ReactNode };
  /** Stands right under the table. */
  footer?: ReactNode;
  empty: { icon: IconName; title: string; text?: string };
  /** Gives each row a checkbox. `controls` are the form's fields and buttons. */
  bulk?: {
    action: string;
    idOf: (row: Row) => number;
    nameOf: (row: Row) => string;
    controls: ReactNode;
  };
}

type Changes = Record<string, string | number | undefined>;

function parametersOf(query: ListQuery, changes: Changes = {}): Changes {
  const sort = query.sort && `${query.isDescending ? '-' : ''}${query.sort}`;
  return { ...query.filters, q: query.search, sort, ...changes };
}

function Toolbar<Row>({
  path,
  query,
  searchHint,
  selects = [],
  otherFilter,
  columns,
  tabs,
  list,
}: AdminListProps<Row>): ReactElement {
  const { t, href } = useLocale();
  const sorts = columns.flatMap(({ sort, title }) =>
    sort
      ? [
          { value: sort, label: `${title} ↑` },
          { value: `-${sort}`, label: `${title} ↓` },
        ]
      : [],
  );
  const sorting = {
    name: 'sort',
    label: t('admin.list.sort'),
    options: [{ value: '', label: t('admin.list.defaultOrder') }, ...sorts],
  };
  const canSort = sorts.length > 0 && (list.total > 1 || Boolean(query.sort));
  const current = parametersOf(query);
  const shown = ['q', 'sort', ...selects.map(({ name }) => name), ...(otherFilter?.names ?? [])];
  const kept = Object.entries(query.filters).filter(([name]) => !shown.includes(name));
  return (
    <>
      {tabs && (
        <nav className="tabs" aria-label={tabs.label}>
          {tabs.options.map(({ value, label, count }) => (
            <a
              key={value}
              href={href(withQuery(path, parametersOf(query, { [tabs.name]: value })))}
              aria-current={(query.filters[tabs.name] ?? '') === String(value) ? 'page' : undefined}
            >
              {label} {Boolean(count) && <span className="badge accent">{count}</span>}
            </a>
          ))}
        </nav>
      )}
      <form
        className="row list-search"
        role="search"
        action={href(path)}
        data-script="admin/core/list-search"
      >
        {kept.map(([name, value]) => (
          <input key={name} type="hidden" name={name} value={value} />
        ))}
        <input
          type="search"
          name="q"
          defaultValue={query.search}
          placeholder={searchHint}
          aria-label={searchHint}
        />
        {otherFilter?.control}
        {[...selects, ...(canSort ? [sorting] : [])].map(({ name, label, options }) => (
          <select key={name} name={name} aria-label={label} defaultValue={current[name]}>
            {options.map((option) => (
              <option key={option.value} value={option.value}>
                {option.label}
              </option>
            ))}
          </select>
        ))}
        <Button icon="search" label={t('admin.list.search')} />
      </form>
    </>
  );
}

function useColumns<Row>({ path, query, columns, bulk }: AdminListProps<Row>): Column<Row>[] {
  const { t, href } = useLocale();
  const sortable = columns.map((column) => {
    if (!column.sort) return column;
    const isCurrent = query.sort === column.sort;
    const sort = isCurrent && !query.isDescending ? `-${column.sort}` : column.sort;
    const heading = (
      <a href={href(withQuery(path, parametersOf(query, { sort })))}>
        {column.title} {isCurrent && <Icon name={query.isDescending ? 'arrow-down' : 'arrow-up'} />}
      </a>
    );
    return { ...column, heading };
  });
  if (!bulk) return sortable;
  const choice: Column<Row> = {
    title: t('admin.list.choose'),
    heading: <span className="visually-hidden">{t('admin.list.choose')}</span>,
    cell: (row) => (
      <input
        type="checkbox"
        form={BULK_FORM}
        name="ids"
        value={bulk.idOf(row)}
        aria-label={bulk.nameOf(row)}
      />
    ),
  };
  return [choice, ...sortable];
}

/** The same list, page and all, under another path. */
export function listAddress(path: string, query: ListQuery): string {
  const page = query.offset / query.limit + 1;
  return withQuery(path, parametersOf(query, { page: page > 1 ? page : undefined }));
}

/** The one table of the back office. It searches, sorts and pages through its address. */
export function AdminList<Row>(props: AdminListProps<Row>): ReactElement {
  const { t, href } = useLocale();
  const { path, query, list, bulk } = props;
  const columns = useColumns(props);
  const hrefOf = (page: number): string =>
    href(withQuery(path, parametersOf(query, { page: page > 1 ? page : undefined })));
  const most = mostCounted(query);
  const total =
    list.total > most
      ? t('admin.list.moreThan', { total: most })
      : t('admin.list.total', { total: list.total });
  const nothing = query.search
    ? { icon: 'search' as const, title: t('admin.list.nothingFound') }
    : props.empty;
  return (
    <div className="stack">
      <Toolbar {...props} />
      {list.items.length === 0 ? (
        <div className="card">
          <EmptyState {...nothing} />
        </div>
      ) : (
        <div className="card list-card">
          {bulk && (
            <PostForm
              id={BULK_FORM}
              action={href(bulk.action)}
              className="row list-bulk"
              data-script="admin/core/choose-all"
            >
              <label className="check needs-js">
                <input type="checkbox" data-choose-all="" />
                <span>{t('admin.list.chooseAll')}</span>
              </label>
              {bulk.controls}
            </PostForm>
          )}
          <Table caption={props.caption} columns={columns} rows={list.items} />
        </div>
      )}
      {list.items.length > 0 && props.footer}
      {list.total > 0 && (
        <div className="row between">
          <small className="muted">{total}</small>
          <Pager
            page={query.offset / query.limit + 1}
            pageCount={Math.ceil(list.total / query.limit)}
            hrefOf={hrefOf}
          />
        </div>
      )}
    </div>
  );
}
