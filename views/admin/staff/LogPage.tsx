import type { ReactElement } from 'react';
import { formatDateTime } from '../../../src/common/dates';
import type { ListQuery, Paged } from '../../../src/common/lists';
import type { LogEntry } from '../../../src/shop/staff';
import { useLocale } from '../../../src/ui/locale';
import type { ListColumn } from '../core';
import { ListPage } from '../core/ListPage';

function Change({ entry: { action, subject, path } }: { entry: LogEntry }): ReactElement {
  const { t, href } = useLocale();
  const text = [t(action), subject].filter(Boolean).join(': ');
  return path ? <a href={href(path)}>{text}</a> : <span>{text}</span>;
}

export function LogPage({
  query,
  list,
}: {
  query: ListQuery;
  list: Paged<LogEntry>;
}): ReactElement {
  const { t } = useLocale();
  const title = t('admin.nav.log');
  const columns: ListColumn<LogEntry>[] = [
    {
      title: t('admin-staff.history.when'),
      sort: 'time',
      cell: (entry) => formatDateTime(entry.createdAt),
    },
    {
      title: t('admin-staff.history.who'),
      sort: 'email',
      cell: (entry) =>
        entry.token ? t('admin-integrations.log.by', { name: entry.token }) : (entry.email ?? '–'),
    },
    { title: t('admin-staff.history.what'), cell: (entry) => <Change entry={entry} /> },
    {
      title: t('admin-staff.history.detail'),
      cell: (entry) => <small className="log-detail">{entry.detail}</small>,
    },
  ];
  return (
    <ListPage
      path="/admin/log"
      caption={title}
      query={query}
      list={list}
      columns={columns}
      searchHint={t('admin-staff.history.search')}
      empty={{ icon: 'history', title: t('admin-staff.history.empty') }}
    />
  );
}
