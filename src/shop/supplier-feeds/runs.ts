/** The history of a feed, and the rows of the run that waits for the owner. */
import type { ListQuery, Paged } from '../../common/lists';
import { conflict } from '../../common/refusal';
import type { FeedRow } from '../../formats/supplier-feeds';
import { insertRow } from '../../platform/database';
import { restBetweenSteps } from '../../platform/database/batches';
import { readListPage } from '../../platform/database/listing';
import { forgetChange } from '../journal';
import { type Shop, transact } from '../shop';
import type { FeedRun, RunReport, RunState, SupplierFeed } from './types';
import { wish } from './wishes';

const KEPT_RUNS = 100;

/** Counts are overwritten by the next run anyway, so few of them are worth their room. */
const UNDOABLE_STOCK_RUNS = 3;
const UNDOABLE_OTHER_RUNS = 30;

export function findRun({ db }: Shop, feedId: number, id: number): Promise<FeedRun | undefined> {
  return db('supplier_feed_runs').where({ feed_id: feedId, id }).first();
}

export function findHeldRun({ db }: Shop, feedId: number): Promise<FeedRun | undefined> {
  return db('supplier_feed_runs').where({ feed_id: feedId, state: 'held' }).first();
}

export function pageRuns({ db }: Shop, feedId: number, list: ListQuery): Promise<Paged<FeedRun>> {
  const runs = db('supplier_feed_runs').where({ feed_id: feedId }).select('*');
  return readListPage(runs, list, { sorts: {}, order: 'id desc' });
}

export function addRun(
  { db, clock }: Shop,
  feedId: number,
  state: RunState,
  report: RunReport,
): Promise<number> {
  const run = { feed_id: feedId, state, report: JSON.stringify(report), created_at: clock.now() };
  return insertRow(db, 'supplier_feed_runs', run);
}

export async function closeHeldRun({ db }: Shop, feedId: number, state: RunState): Promise<void> {
  await db('supplier_feed_runs').where({ feed_id: feedId, state: 'held' }).update({ state });
}

export async function keepRows(
  { db }: Shop,
  runId: number,
  batches: Iterable<FeedRow[]>,
): Promise<void> {
  for (const batch of batches) {
    await db('supplier_feed_rows').insert({ run_id: runId, batch: JSON.stringify(batch) });
    await restBetweenSteps();
  }
}

export async function* readKeptRows({ db }: Shop, runId: number): AsyncGenerator<FeedRow[]> {
  const ids = await db('supplier_feed_rows').where({ run_id: runId }).orderBy('id').pluck('id');
  for (const id of ids) {
    const kept = await db('supplier_feed_rows').where({ id }).first('batch');
    if (!kept) throw conflict('run_moved_on', 'admin-supplier-feeds.movedOn');
    yield kept.batch;
  }
}

/** What is applied is the very rows that the owner has seen, not a new download. */
export async function decideRun(
  shop: Shop,
  feedId: number,
  id: number,
  decision: 'apply' | 'discard',
): Promise<void> {
  await transact(shop, async (shop) => {
    const feed = await shop.db('supplier_feeds').where({ id: feedId }).forUpdate().first('wanted');
    const held = await findHeldRun(shop, feedId);
    if (held?.id !== id) throw conflict('run_moved_on', 'admin-supplier-feeds.movedOn');
    if (feed?.wanted === 'apply') throw conflict('feed_busy', 'admin-supplier-feeds.busy');
    if (decision === 'apply') await wish(shop, feedId, 'apply');
    else await closeHeldRun(shop, feedId, 'discarded');
  });
}

async function forgetOldChanges(shop: Shop, feedId: number, isStockOnly: boolean): Promise<void> {
  const runs = await shop
    .db('supplier_feed_runs')
    .where({ feed_id: feedId, is_stock_only: isStockOnly })
    .whereNotNull('change_id')
    .orderBy('id', 'desc')
    .select('id', 'change_id');
  for (const run of runs.slice(isStockOnly ? UNDOABLE_STOCK_RUNS : UNDOABLE_OTHER_RUNS)) {
    await forgetChange(shop, run.change_id ?? 0);
    await shop.db('supplier_feed_runs').where({ id: run.id }).update({ change_id: null });
  }
}

/** A feed that runs every hour must not fill the list of changes, or the disk. */
export async function trimHistory(shop: Shop, { id }: SupplierFeed): Promise<void> {
  const { db } = shop;
  await forgetOldChanges(shop, id, true);
  await forgetOldChanges(shop, id, false);
  const over = db('supplier_feed_runs').where({ feed_id: id }).whereNot({ state: 'held' });
  const spent = db('supplier_feed_rows').whereIn('run_id', over.clone().select('id'));
  for (const rowId of await spent.pluck('id')) {
    await db('supplier_feed_rows').where({ id: rowId }).delete();
    await restBetweenSteps();
  }
  const ids = await over.whereNull('change_id').orderBy('id', 'desc').pluck('id');
  if (ids.length > KEPT_RUNS)
    await db('supplier_feed_runs').whereIn('id', ids.slice(KEPT_RUNS)).delete();
}
