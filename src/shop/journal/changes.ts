import { DAY } from '../../common/dates';
import type { ListQuery, Paged } from '../../common/lists';
import { type Query, insertRow } from '../../platform/database';
import { restBetweenSteps } from '../../platform/database/batches';
import { readListPage } from '../../platform/database/listing';
import { defineJob } from '../../platform/jobs';
import { type Shop, transact } from '../shop';
import { COUNT } from './cells';
import type { Change, ChangeState } from './types';

export const UNDO_DAYS = 30;

const RECORDING: ChangeState[] = ['open', 'done'];
const SWEPT_AT_ONCE = 500;

export type ChangeTitle = Pick<Change, 'kind' | 'name'>;

export interface ListedChange extends Change {
  /** The records that are still to be taken back. */
  records: number;
}

export function beginChange({ db, clock }: Shop, title: ChangeTitle): Promise<number> {
  const row = { ...title, state: 'open' as const, tally: '{}', created_at: clock.now() };
  return insertRow(db, 'journal_changes', row);
}

/** Work that was cut short and is run again stays one change, unless another has come between. */
export async function resumeChange(shop: Shop, title: ChangeTitle): Promise<number> {
  const last = await recentChanges(shop).orderBy('id', 'desc').first();
  const isSame = last?.state === 'open' && last.kind === title.kind && last.name === title.name;
  return isSame ? last.id : beginChange(shop, title);
}

/** False if it has changed nothing, and so is forgotten. */
export async function endChange({ db }: Shop, id: number): Promise<boolean> {
  const change = db('journal_changes').where({ id, state: 'open' });
  const hasEntries = await db('journal_entries').where({ change_id: id }).first('id');
  await (hasEntries ? change.update({ state: 'done' }) : change.delete());
  return Boolean(hasEntries);
}

/** False once its undo has begun. In a transaction, that undo waits for the commit. */
export async function isRecording({ db }: Shop, id: number): Promise<boolean> {
  const change = db('journal_changes').where({ id }).whereIn('state', RECORDING);
  return Boolean(await (db.isTransaction ? change.forShare() : change).first('id'));
}

/** Whatever the work writes through this `shop` is recorded as a part of the change. */
export async function withinChange<Result>(
  shop: Shop,
  id: number | undefined,
  work: () => Promise<Result>,
): Promise<Result> {
  const outer = shop.changeId;
  shop.changeId = id;
  try {
    return await work();
  } finally {
    shop.changeId = outer;
  }
}

/** For late work, such as a job's, that still goes on when its change is undone or swept. */
export async function continueChange<Result>(
  shop: Shop,
  id: number | undefined,
  work: (shop: Shop) => Promise<Result>,
): Promise<Result> {
  return transact(shop, async (shop) => {
    const isRecorded = id !== undefined && (await isRecording(shop, id));
    return withinChange(shop, isRecorded ? id : undefined, () => work(shop));
  });
}

/** A bulk change that fits into one transaction. */
export function undoably<Result>(
  shop: Shop,
  title: ChangeTitle,
  work: (shop: Shop) => Promise<Result>,
): Promise<Result> {
  return transact(shop, async (shop) => {
    const id = await beginChange(shop, title);
    const result = await withinChange(shop, id, () => work(shop));
    await endChange(shop, id);
    return result;
  });
}

function recentChanges({ db, clock }: Shop): Query<'journal_changes'> {
  return db('journal_changes').where('created_at', '>', clock.now() - UNDO_DAYS * DAY);
}

/** Work that has failed before its first write has left nothing to undo. */
function listedChanges(shop: Shop): Query<'journal_changes'> {
  return recentChanges(shop).whereRaw(
    "(state <> 'open' or exists (select 1 from journal_entries where change_id = journal_changes.id))",
  );
}

export function findChange(shop: Shop, id: number): Promise<Change | undefined> {
  return recentChanges(shop).where({ id }).first();
}

/** The latest first. */
export function listChanges(shop: Shop, kinds: string[], most: number): Promise<Change[]> {
  return listedChanges(shop).whereIn('kind', kinds).orderBy('id', 'desc').limit(most).select();
}

/** An undo that was cut short comes first, so that running it again ends it. */
export function findLastChange(shop: Shop): Promise<Change | undefined> {
  return listedChanges(shop)
    .whereNot({ state: 'undone' })
    .orderByRaw("case when state = 'undoing' then 0 else 1 end, id desc")
    .first();
}

export function pageChanges(shop: Shop, list: ListQuery): Promise<Paged<ListedChange>> {
  const records = `(select count(*) from journal_entries
    where change_id = journal_changes.id and journal_changes.state <> 'undone' and result is null) as records`;
  const changes = listedChanges(shop).select<ListedChange[]>('*', shop.db.raw(records));
  return readListPage(changes, list, { sorts: { time: 'id' }, order: 'id desc', search: ['name'] });
}

/** Whether it has moved nothing but stock or points. Every other cell's key has a `|` too. */
export async function changesOnlyCounts({ db }: Shop, id: number): Promise<boolean> {
  const others = db('journal_entries')
    .where({ change_id: id })
    .whereRaw("(is_made or replace(cells, ?, '') like '%|%')", [JSON.stringify(COUNT)]);
  return !(await others.first('id'));
}

async function deleteChange({ db }: Shop, id: number): Promise<void> {
  const some = db('journal_entries').where({ change_id: id }).limit(SWEPT_AT_ONCE).select('id');
  while ((await db('journal_entries').whereIn('id', some).delete()) > 0) await restBetweenSteps();
  await db('journal_changes').where({ id }).delete();
}

/** Before its days are over. It is aged first, so that no undo begins on what is half deleted. */
export async function forgetChange(shop: Shop, id: number): Promise<void> {
  const change = shop.db('journal_changes').where({ id }).whereNot({ state: 'undoing' });
  if (await change.update({ created_at: 0 })) await deleteChange(shop, id);
}

async function sweepChanges(shop: Shop): Promise<void> {
  const { db, clock } = shop;
  const old = db('journal_changes').where('created_at', '<=', clock.now() - UNDO_DAYS * DAY);
  for (const id of await old.pluck('id')) await deleteChange(shop, id);
}

export const journalSweepJob = defineJob('journal.sweep', sweepChanges, { every: DAY });
