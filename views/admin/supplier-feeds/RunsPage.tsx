import type { ReactElement } from 'react';
import { formatDateTime } from '../../../src/common/dates';
import type { ListQuery, Paged } from '../../../src/common/lists';
import { say } from '../../../src/common/phrases';
import { SUPPLIER_FEEDS } from '../../../src/common/supplier-feeds';
import type { FeedRun, RunState, SupplierFeed } from '../../../src/shop/supplier-feeds';
import { Alert } from '../../../src/ui/Alert';
import { Badge } from '../../../src/ui/Badge';
import { LinkButton } from '../../../src/ui/Button';
import { Pager } from '../../../src/ui/Pager';
import { type Column, Table } from '../../../src/ui/Table';
import { useLocale } from '../../../src/ui/locale';
import type { Tone } from '../../../src/ui/tone';
import { ActionButton, PageHead, Panel } from '../core';
import { UNDO } from '../undo/ChangesPage';
import { useFeedTexts } from './wording';

const TONES: Record<RunState, Tone> = {
  applied: 'success',
  held: 'warning',
  failed: 'danger',
  discarded: 'neutral',
  replaced: 'neutral',
};

export function RunBadge({ state }: { state: RunState }): ReactElement {
  return <Badge tone={TONES[state]}>{useFeedTexts()(`state.${state}`)}</Badge>;
}

interface RunsPageProps {
  feed: Pick<SupplierFeed, 'id' | 'name' | 'hours' | 'failure'>;
  query: ListQuery;
  list: Paged<FeedRun>;
  isBusy: boolean;
  heldId?: number;
  /** The changes that can still be undone. */
  undoable: number[];
}

function History({ feed, query, list, undoable }: RunsPageProps): ReactElement {
  const { href } = useLocale();
  const text = useFeedTexts();
  const path = `${SUPPLIER_FEEDS}/${feed.id}/runs`;
  const columns: Column<FeedRun>[] = [
    {
      title: text('time'),
      cell: (run) => <a href={href(`${path}/${run.id}`)}>{formatDateTime(run.created_at)}</a>,
    },
    {
      title: text('stateTitle'),
      cell: ({ state, change_id }) => (
        <span>
          <RunBadge state={state} />{' '}
          {undoable.includes(change_id ?? 0) && (
            <a href={href(`${UNDO}/${change_id}`)}>{text('undo')}</a>
          )}
        </span>
      ),
    },
    ...(['rows', 'updated', 'created', 'invalidRows'] as const).map((name): Column<FeedRun> => ({
      title: text(`count.${name}`),
      isNumeric: true,
      cell: ({ state, report }) =>
        (state === 'applied' || name === 'rows' ? report[name] : undefined) ?? '–',
    })),
  ];
  return (
    <Panel title={text('history')} hint={text('historyHint')}>
      <Table caption={text('history')} columns={columns} rows={list.items} />
      <Pager
        page={query.offset / query.limit + 1}
        pageCount={Math.ceil(list.total / query.limit)}
        hrefOf={(page) => href(`${path}?page=${page}`)}
      />
    </Panel>
  );
}

export function RunsPage(props: RunsPageProps): ReactElement {
  const { feed, list, isBusy, heldId } = props;
  const { t, href } = useLocale();
  const text = useFeedTexts();
  const path = `${SUPPLIER_FEEDS}/${feed.id}`;
  return (
    <>
      <PageHead
        title={feed.name}
        back={SUPPLIER_FEEDS}
        badges={<Badge>{text(`every.${feed.hours}`)}</Badge>}
      >
        <LinkButton icon="settings" href={href(path)}>
          {text('settings')}
        </LinkButton>
        {!isBusy && (
          <ActionButton action={`${path}/run`} icon="refresh-cw">
            {text('runNow')}
          </ActionButton>
        )}
      </PageHead>
      {isBusy && <Alert>{text('running')}</Alert>}
      {!isBusy && feed.failure && <Alert tone="danger">{say(t, feed.failure)}</Alert>}
      {!isBusy && heldId && (
        <Alert tone="warning">
          {text('heldNote')} <a href={href(`${path}/runs/${heldId}`)}>{text('seeHeld')}</a>
        </Alert>
      )}
      {list.total > 0 && <History {...props} />}
    </>
  );
}
