import type { ReactElement } from 'react';
import { formatDateTime } from '../../../src/common/dates';
import type { ListQuery, Paged } from '../../../src/common/lists';
import { countTally, titleOfChange } from '../../../src/common/undo-phrases';
import type { ChangeState, ListedChange } from '../../../src/shop/journal';
import { Badge } from '../../../src/ui/Badge';
import { useLocale } from '../../../src/ui/locale';
import type { Tone } from '../../../src/ui/tone';
import { AdminList, type ListColumn, PageHead } from '../core';

export const UNDO = '/admin/undo';

const TONES: Record<ChangeState, Tone | undefined> = {
  open: 'warning',
  done: 'success',
  undoing: 'info',
  undone: undefined,
};

export function ChangeBadge({ state }: { state: ChangeState }): ReactElement {
  const { t } = useLocale();
  return <Badge tone={TONES[state]}>{t(`admin-undo.state.${state}`)}</Badge>;
}

interface ChangesPageProps {
  query: ListQuery;
  list: Paged<ListedChange>;
  days: number;
}

export function ChangesPage({ query, list, days }: ChangesPageProps): ReactElement {
  const { t, href } = useLocale();
  const columns: ListColumn<ListedChange>[] = [
    {
      title: t('admin-undo.change'),
      cell: (change) => (
        <a className="import-text" href={href(`${UNDO}/${change.id}`)}>
          {titleOfChange(t, change)}
        </a>
      ),
    },
    {
      title: t('admin-undo.time'),
      sort: 'time',
      cell: (change) => formatDateTime(change.created_at),
    },
    {
      title: t('admin-undo.records'),
      isNumeric: true,
      cell: ({ records, tally }) => records + countTally(tally),
    },
    { title: t('admin-undo.status'), cell: ({ state }) => <ChangeBadge state={state} /> },
  ];
  return (
    <>
      <PageHead title={t('admin-undo.title')} />
      <p className="muted">{t('admin-undo.about', { days })}</p>
      <AdminList
        path={UNDO}
        caption={t('admin-undo.title')}
        query={query}
        list={list}
        columns={columns}
        searchHint={t('admin-undo.search')}
        empty={{ icon: 'upload', title: t('admin-undo.none', { days }) }}
      />
    </>
  );
}
