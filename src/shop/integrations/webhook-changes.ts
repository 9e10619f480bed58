/**
 * The database's triggers note a changed record in the transaction that changes it, whoever does.
 * A webhook follows those notes as a poller would, and takes only a few into its queue at a time.
 * So an import fills no queue, and a record that changes ten times meanwhile is sent once.
 */
import { MINUTE, SECOND } from '../../common/dates';
import type { EventType, RecordKind } from '../../common/webhooks';
import { Refusal } from '../../common/refusal';
import { type Shop, transact } from '../shop';
import {
  type Position,
  type Webhook,
  type WebhookDraft,
  advancePosition,
  countWaitingChanges,
  listPositions,
  followedKinds,
  startPosition,
  storeWebhook,
} from '../webhooks';
import type { Feed } from './feed';
import { PRODUCT_FEED } from './product-records';
import { type FeedPage, readFeed } from './read-feed';
import { CUSTOMER_FEED, INVOICE_FEED, ORDER_FEED } from './sales-feeds';
import { databaseTime, readSettled } from './settle-feed';
import { STOCK_FEED } from './stock-records';

const TAKEN_AT_ONCE = 100;

/** A flood of changes is over after this much quiet, and is not waited out for ever. */
const QUIET = 3 * SECOND;
const LONGEST_FLOOD = 5 * MINUTE;

export const FEED_OF_KIND: Partial<Record<string, Feed>> = {
  order: ORDER_FEED,
  invoice: INVOICE_FEED,
  product: PRODUCT_FEED,
  stock: STOCK_FEED,
  customer: CUSTOMER_FEED,
} satisfies Partial<Record<RecordKind, Feed>>;

/** Gives the webhook a place at the present end of each list that it follows and has none in. */
export async function followLists(shop: Shop, webhook: Webhook): Promise<void> {
  const positions = await listPositions(shop, webhook.id);
  for (const kind of followedKinds(webhook)) {
    const feed = FEED_OF_KIND[kind];
    if (!feed || positions.some((position) => position.kind === kind)) continue;
    const since = await readSettled(shop, feed, async (_shop, state) => state.read_until);
    await startPosition(shop, { webhook_id: webhook.id, kind, since, cursor: '' });
  }
}

/** It hears of what happens from now on. Call it outside a transaction. */
export async function saveWebhook(shop: Shop, draft: WebhookDraft, id?: number): Promise<Webhook> {
  const webhook = await storeWebhook(shop, draft, id);
  await followLists(shop, webhook);
  return webhook;
}

/**
 * A command reads no list. Run without the server's `BASE_URL`, it would make every product's
 * pictures count as changed, and the receiver would be sent the whole catalogue.
 */
export function addOperatorWebhook(shop: Shop, url: string, events: EventType[]): Promise<Webhook> {
  return transact(shop, async (shop) => {
    const webhook = await storeWebhook(shop, { url, events, active: true, mayBePrivate: true });
    const now = await databaseTime(shop);
    for (const kind of followedKinds(webhook)) {
      const since = Math.max(
        now,
        ...(await shop.db('feed_states').where({ kind }).pluck('read_until')),
      );
      await startPosition(shop, { webhook_id: webhook.id, kind, since, cursor: '' });
    }
    return webhook;
  });
}

/** Reading a list writes, so this looks first. */
async function hasNews({ db }: Shop, { kind }: Feed, { since }: Position): Promise<boolean> {
  if (await db('pending_changes').where({ kind }).first('kind')) return true;
  return Boolean(
    await db('feed_entries').where({ kind }).where('changed_at', '>', since).first('kind'),
  );
}

/** Reading a list during an import would take turns with it at the database, and never catch up. */
async function isFlooded(shop: Shop, { kind }: Feed): Promise<boolean> {
  const { total, oldest, newest } = (await shop
    .db('pending_changes')
    .where({ kind })
    .count({ total: '*' })
    .min({ oldest: 'noted_at' })
    .max({ newest: 'noted_at' })
    .first()) as Record<'total' | 'oldest' | 'newest', number>;
  if (total <= TAKEN_AT_ONCE) return false;
  const now = await databaseTime(shop);
  return Math.abs(now - newest) < QUIET && now - oldest < LONGEST_FLOOD;
}

async function readChanges(
  shop: Shop,
  feed: Feed,
  { since, cursor }: Position,
): Promise<FeedPage<object>> {
  try {
    return await readFeed(shop, feed, { since, cursor, limit: TAKEN_AT_ONCE });
  } catch (error) {
    // The shop has moved to another database.
    if (!(error instanceof Refusal) || error.code !== 'cursor_expired') throw error;
    return readFeed(shop, feed, { since, limit: TAKEN_AT_ONCE });
  }
}

async function collect(shop: Shop, webhook: Webhook, position: Position): Promise<boolean> {
  const feed = FEED_OF_KIND[position.kind];
  if (!feed || !(await hasNews(shop, feed, position))) return false;
  if ((await countWaitingChanges(shop, position)) >= TAKEN_AT_ONCE) return false;
  if (await isFlooded(shop, feed)) return false;
  const { items, next } = await readChanges(shop, feed, position);
  const events = items.map((item) => ({
    type: `${position.kind}.${item.deleted ? 'deleted' : 'updated'}` as EventType,
    key: String((item as Record<string, unknown>)[feed.key]),
    at: Date.parse(item.updated_at),
    data: item.deleted ? item : undefined,
    isBulk: true,
  }));
  const since = next ? position.since : (events.at(-1)?.at ?? position.since);
  const wanted = events.filter(({ type }) => webhook.events.includes(type));
  await advancePosition(shop, position, { since, cursor: next ?? '' }, wanted);
  return items.length > 0;
}

/** Queues the next changes of each list that the webhook follows, and tells whether there were any. */
export async function collectChanges(shop: Shop, webhook: Webhook): Promise<boolean> {
  let hasMoved = false;
  for (const position of await listPositions(shop, webhook.id)) {
    if (await collect(shop, webhook, position)) hasMoved = true;
  }
  return hasMoved;
}
