/**
 * Transactions commit in another order than they write, so a trigger cannot give a change its place
 * in a list. It only notes it. Here committed changes get their places, by one worker at a time and
 * always after everything that a reader has been given.
 */
import type { Instant } from '../../common/dates';
import { unique } from '../../common/lists';
import { type RowOf, insertRows, isPostgres, onlyRow, selectRows } from '../../platform/database';
import { restBetweenSteps } from '../../platform/database/batches';
import { randomToken } from '../../platform/tokens';
import { type Shop, openShop, transact } from '../shop';
import { type Feed, idsByKey } from './feed';

const BATCH = 400;

export type FeedState = RowOf<'feed_states'>;
type Pending = Pick<RowOf<'pending_changes'>, 'record_id' | 'former_key' | 'noted_at'>;

/** Rounded up, so that a change is later than a moment of the same millisecond before it. */
export function stampOf(notedAt: Instant, readUntil: Instant): Instant {
  return Math.max(notedAt, readUntil) + 1;
}

/** The clock of the triggers. */
export async function databaseTime({ db }: Shop): Promise<Instant> {
  const seconds = isPostgres(db) ? 'extract(epoch from clock_timestamp())' : "unixepoch('subsec')";
  return onlyRow(await selectRows<{ now: number }>(db, `select round(${seconds} * 1000) as now`))
    .now;
}

/** A restore leaves the state out, so it too ends here, and gets a new edition. */
async function openState(shop: Shop, feed: Feed, now: Instant): Promise<FeedState> {
  const { db } = shop;
  const { kind } = feed;
  const basis = feed.basis?.(shop) ?? '';
  const stored = await db('feed_states').where({ kind }).first();
  if (stored?.basis === basis) return stored;
  const state = { kind, edition: randomToken().slice(0, 12), read_until: 0, ...stored, basis };
  await db('feed_states').insert(state).onConflict('kind').merge();
  await db.raw(
    `insert into pending_changes (kind, record_id, former_key, writer, noted_at)
      select kind, record_id, key, -1, ? from feed_entries where kind = ? and record_id is not null
      on conflict do nothing`,
    [now, kind],
  );
  return state;
}

async function takePending({ db }: Shop, { kind }: Feed): Promise<Pending[]> {
  const first = db('pending_changes').where({ kind }).orderBy('record_id').limit(BATCH);
  const last = (await first.pluck('record_id')).at(-1);
  if (last === undefined) return [];
  const rows = db('pending_changes').where({ kind }).where('record_id', '<=', last);
  const taken = await rows.clone().select('record_id', 'former_key', 'noted_at');
  await rows.delete();
  return taken;
}

/** When each name last changed, be it a record's present one or one that it has lost. */
async function timesByKey(shop: Shop, feed: Feed, taken: Pending[]): Promise<Map<string, Instant>> {
  const ids = unique(taken.map((each) => each.record_id));
  const rows = (await shop
    .db(feed.table)
    .whereIn('id', ids)
    .select('id', `${feed.key} as key`)) as {
    id: number;
    key: string | number | null;
  }[];
  const present = new Map(rows.map(({ id, key }) => [id, String(key ?? '')]));
  const times = new Map<string, Instant>();
  for (const { record_id, former_key, noted_at } of taken) {
    for (const key of [former_key, present.get(record_id)]) {
      if (key) times.set(key, Math.max(noted_at, times.get(key) ?? 0));
    }
  }
  return times;
}

/** Answers whether more may be pending. */
async function settleBatch(shop: Shop, feed: Feed, state: FeedState): Promise<boolean> {
  const { db } = shop;
  const { kind } = feed;
  const taken = await takePending(shop, feed);
  if (taken.length === 0) return false;
  const times = await timesByKey(shop, feed, taken);
  const ids = await idsByKey(shop, feed, [...times.keys()]);
  // A row that the list has never shown, and that still exists, is not worth a deletion.
  const unlisted = [...times.keys()].filter((key) => !ids.has(key));
  const listed = db('feed_entries').where({ kind }).whereNotNull('record_id');
  const gone = new Set([
    ...taken.map((each) => each.former_key),
    ...(unlisted.length > 0 ? await listed.whereIn('key', unlisted).pluck('key') : []),
  ]);
  const entries = [...times]
    .filter(([key]) => ids.has(key) || gone.has(key))
    .map(([key, notedAt]) => ({
      kind,
      key,
      record_id: ids.get(key) ?? null,
      changed_at: stampOf(notedAt, state.read_until),
    }));
  const later = isPostgres(db) ? 'greatest' : 'max';
  await insertRows(db, 'feed_entries', entries, (insert) =>
    insert.onConflict(['kind', 'key']).merge({
      record_id: db.raw('excluded.record_id'),
      changed_at: db.raw(`${later}(feed_entries.changed_at, excluded.changed_at)`),
    }),
  );
  return taken.length >= BATCH;
}

async function noteReading(shop: Shop, state: FeedState, now: Instant): Promise<FeedState> {
  const { kind } = state;
  const newest = shop.db('feed_entries').where({ kind }).orderBy('changed_at', 'desc').limit(1);
  const read_until = Math.max(state.read_until, now + 1, ...(await newest.pluck('changed_at')));
  await shop.db('feed_states').where({ kind }).update({ read_until });
  return { ...state, read_until };
}

/** One view of the database, in which nobody else settles. Writers on PostgreSQL go on meanwhile. */
function alone<Result>(outer: Shop, work: (shop: Shop) => Promise<Result>): Promise<Result> {
  return transact(outer, async (shop) => {
    if (isPostgres(shop.db)) {
      // Neither statement takes the snapshot, so that is taken once the lock is held.
      await shop.db.raw('set transaction isolation level repeatable read');
      await shop.db.raw('lock table feed_states in exclusive mode');
    }
    return work(await openShop(shop));
  });
}

/** Runs `read` at a moment when every committed change has its place. A backlog goes in steps. */
export async function readSettled<Result>(
  outer: Shop,
  feed: Feed,
  read: (shop: Shop, state: FeedState) => Promise<Result>,
): Promise<Result> {
  for (;;) {
    const done = await alone(outer, async (shop) => {
      const now = await databaseTime(shop);
      const state = await openState(shop, feed, now);
      if (await settleBatch(shop, feed, state)) return undefined;
      return { result: await read(shop, await noteReading(shop, state, now)) };
    });
    if (done) return done.result;
    await restBetweenSteps();
  }
}
