import { z } from 'zod';
import { type Instant, toIsoTime } from '../../common/dates';
import { isPresent } from '../../common/lists';
import { Refusal, invalidFields } from '../../common/refusal';
import type { RowOf } from '../../platform/database';
import { sha256 } from '../../platform/tokens';
import { restBetweenSteps } from '../../platform/database/batches';
import type { Shop } from '../shop';
import { type Feed, type Selection, type Stamped, idsByKey } from './feed';
import { type FeedState, readSettled, stampOf } from './settle-feed';

export interface FeedQuery {
  /** Only what changed after it. A cursor remembers it. */
  since?: Instant;
  cursor?: string;
  limit: number;
  /** The rows of the list's table that are wanted. Deletions are given all the same. */
  filter?: (shop: Shop) => Selection;
}

export interface DeletedRecord {
  deleted: true;
  updated_at: string;
}

export interface FeedPage<Item> {
  items: (Stamped<Item> | DeletedRecord)[];
  next: string | null;
  resume: string;
}

const CURSOR = z.object({
  kind: z.string(),
  edition: z.string(),
  /** The last entry that was given. Without a key, all of that moment were. */
  at: z.int(),
  key: z
    .string()
    .refine((key) => !key.includes('\0'))
    .optional(),
  /** A first reading has no use for what was deleted before it began. */
  deletedAfter: z.int(),
  /** A digest, so that a filter is not dropped or changed midway unnoticed. */
  filter: z.string().optional(),
});

type Cursor = z.infer<typeof CURSOR>;
type Entry = RowOf<'feed_entries'>;

function writeCursor(cursor: Cursor): string {
  return Buffer.from(JSON.stringify(cursor)).toString('base64url');
}

function readCursor(text: string, { kind }: Feed): Cursor {
  try {
    const cursor = CURSOR.parse(JSON.parse(Buffer.from(text, 'base64url').toString()));
    if (cursor.kind === kind) return cursor;
  } catch {
    // It is refused below, like that of another list.
  }
  throw invalidFields({ cursor: 'admin-integrations.call.badCursor' });
}

function startOf({ kind, edition, read_until }: FeedState, since?: Instant): Cursor {
  return { kind, edition, at: since ?? 0, deletedAfter: since ?? read_until };
}

function readEntries(
  shop: Shop,
  feed: Feed,
  cursor: Cursor,
  { limit, filter }: FeedQuery,
): Promise<Entry[]> {
  const { kind, at, key, deletedAfter } = cursor;
  const entries = shop
    .db('feed_entries')
    .where({ kind })
    .whereRaw('(record_id is not null or changed_at > ?)', [deletedAfter]);
  if (key === undefined) void entries.where('changed_at', '>', at);
  else void entries.whereRaw('(changed_at, key) > (?, ?)', [at, key]);
  if (filter) {
    const wanted = filter(shop).whereRaw('?? = feed_entries.record_id', [`${feed.table}.id`]);
    void entries.where((either) => either.whereNull('record_id').orWhereExists(wanted));
  }
  // One more tells whether a page follows.
  return entries
    .orderBy(['changed_at', 'key'])
    .limit(limit + 1)
    .select();
}

function stamped<Item extends object>(item: Item, changedAt: Instant): Stamped<Item> {
  return { ...item, deleted: false, updated_at: toIsoTime(changedAt) };
}

async function itemsOf<Item extends object>(
  shop: Shop,
  feed: Feed<Item>,
  entries: Entry[],
): Promise<FeedPage<Item>['items']> {
  const ids = entries.map((entry) => entry.record_id).filter(isPresent);
  const records = ids.length > 0 ? await feed.read(shop, ids) : undefined;
  return entries.map(({ key, record_id, changed_at }) => {
    const record = records?.get(record_id ?? 0);
    if (record) return stamped(record, changed_at);
    const name = { [feed.key]: feed.isKeyNumeric ? Number(key) : key };
    return { ...stamped(name, changed_at), deleted: true };
  });
}

/** Records in the order of their last change, each as it is now. */
export async function readFeed<Item extends object>(
  outer: Shop,
  feed: Feed<Item>,
  query: FeedQuery,
): Promise<FeedPage<Item>> {
  const given = query.cursor ? readCursor(query.cursor, feed) : undefined;
  const filter = query.filter && sha256(query.filter(outer).toQuery()).slice(0, 12);
  if (given && given.filter !== filter)
    throw invalidFields({ cursor: 'admin-integrations.call.otherFilters' });
  const limit = Math.min(query.limit, feed.largestPage ?? query.limit);
  const page = await readSettled(outer, feed, async (shop, state) => {
    if (given && given.edition !== state.edition)
      throw new Refusal(410, 'cursor_expired', 'admin-integrations.call.expiredCursor');
    const cursor = given ?? { ...startOf(state, query.since), filter };
    const found = await readEntries(shop, feed, cursor, query);
    const entries = found.slice(0, limit);
    const last = found.length > limit ? entries.at(-1) : undefined;
    const resume = writeCursor({
      ...cursor,
      at: last?.changed_at ?? Math.max(cursor.at, state.read_until),
      key: last?.key,
    });
    return { items: await itemsOf(shop, feed, entries), next: last ? resume : null, resume };
  });
  // A program asks for the next page at once, and would leave shoppers no turn.
  if (page.next) await restBetweenSteps();
  return page;
}

async function lastChangeOf(
  { db }: Shop,
  { kind }: Feed,
  id: number,
  key: string,
): Promise<Instant> {
  const noted = await db('pending_changes').where({ kind, record_id: id }).pluck('noted_at');
  if (noted.length === 0)
    return (await db('feed_entries').where({ kind, key }).pluck('changed_at'))[0] ?? 0;
  const [readUntil = 0] = await db('feed_states').where({ kind }).pluck('read_until');
  return stampOf(Math.max(...noted), readUntil);
}

/** One record as its list would show it. It writes nothing, and works inside a transaction too. */
export async function readRecord<Item extends object>(
  shop: Shop,
  feed: Feed<Item>,
  name: string | number = '',
): Promise<Stamped<Item> | undefined> {
  const key = String(name);
  // PostgreSQL would fail on a value that the column cannot hold.
  const isPossible = feed.isKeyNumeric
    ? /^\d+$/.test(key) && Number(key) < (feed.key === 'id' ? 2 ** 31 : 2 ** 53)
    : !key.includes('\0');
  const id = isPossible ? (await idsByKey(shop, feed, [key])).get(key) : undefined;
  const record = id && (await feed.read(shop, [id])).get(id);
  return record ? stamped(record, await lastChangeOf(shop, feed, id, key)) : undefined;
}
