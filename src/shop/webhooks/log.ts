import type { Knex } from 'knex';
import { DAY, HOUR } from '../../common/dates';
import { type ListQuery, type Paged, chunk } from '../../common/lists';
import { found } from '../../common/refusal';
import { type RecordKind, TEST_EVENT } from '../../common/webhooks';
import { countRows, insertRow } from '../../platform/database';
import { sweepRows } from '../../platform/database/batches';
import { readListPage } from '../../platform/database/listing';
import { defineJob } from '../../platform/jobs';
import { type Shop, transact } from '../shop';
import { newDelivery } from './announce';
import { hasHadWebhooks } from './receivers';
import type { Delivery } from './types';

const KEPT_FOR = 30 * DAY;
/** A supplier's feed may change thousands of products every hour. */
const BULK_LINES_KEPT = 2000;

export function pageDeliveries(
  { db }: Shop,
  webhookId: number,
  list: ListQuery,
): Promise<Paged<Delivery>> {
  const query = db('webhook_deliveries').where({ webhook_id: webhookId }).select();
  if (list.filters.state) void query.where('state', list.filters.state);
  const foldedSearch = ['type', 'lower(key)', 'message_id'];
  return readListPage(query, list, { sorts: {}, order: 'id desc', foldedSearch });
}

export async function findDelivery(
  { db }: Shop,
  webhookId: number,
  id: number,
): Promise<Delivery | undefined> {
  return db('webhook_deliveries').where({ webhook_id: webhookId, id }).first();
}

/** It stays out of the queue: the caller sends it at once. */
export function addTestDelivery(shop: Shop, webhookId: number): Promise<Delivery> {
  return transact(shop, async (shop) => {
    const row = newDelivery(shop, {
      webhook_id: webhookId,
      type: TEST_EVENT,
      kind: 'test',
      key: '',
    });
    const id = await insertRow(shop.db, 'webhook_deliveries', {
      ...row,
      state: 'failed',
      data: '{}',
    });
    return found(await findDelivery(shop, webhookId, id));
  });
}

function selectGivenUp({ db }: Shop, webhookId: number): Knex.QueryBuilder {
  return db('webhook_deliveries')
    .where({ webhook_id: webhookId, state: 'failed' })
    .whereNot({ kind: 'test' });
}

export function countGivenUp(shop: Shop, webhookId: number): Promise<number> {
  return countRows(selectGivenUp(shop, webhookId));
}

/** One message, or else all that were given up. Each keeps its id, and is tried for days again. */
export function resend(shop: Shop, webhookId: number, id?: number): Promise<number> {
  return transact(shop, async (shop) => {
    const { db, clock } = shop;
    await db('webhooks').where({ id: webhookId }).update({ rests_until: null });
    const one = db('webhook_deliveries')
      .where({ webhook_id: webhookId, id })
      .whereNot({ kind: 'test' });
    const chosen: Knex.QueryBuilder = id === undefined ? selectGivenUp(shop, webhookId) : one;
    const anew = { state: 'waiting', queued_at: clock.now(), next_at: clock.now() };
    return (await chosen.update(anew)) as number;
  });
}

export async function discardGivenUp(shop: Shop, webhookId: number): Promise<number> {
  return (await selectGivenUp(shop, webhookId).delete()) as number;
}

/** What the receivers have been told about these records. */
export async function listDeliveriesAbout(
  shop: Shop,
  kind: RecordKind,
  keys: string[],
): Promise<object[]> {
  if (!hasHadWebhooks(shop)) return [];
  const lines = shop
    .db('webhook_deliveries')
    .where({ kind, state: 'delivered' })
    .whereIn('key', keys);
  return lines.orderBy('id').select('type', 'key', 'tried_at');
}

/** What still waits is sent, since a receiver must learn that the person has left, but is not logged. */
export async function forgetDeliveries(
  shop: Shop,
  kind: RecordKind,
  keys: string[],
): Promise<void> {
  if (!hasHadWebhooks(shop)) return;
  for (const batch of chunk(keys, 500)) {
    const lines = shop.db('webhook_deliveries').where({ kind }).whereIn('key', batch);
    await lines.clone().whereNot({ state: 'waiting' }).delete();
    await lines.update({ is_fleeting: true, body: '' });
  }
}

async function sweepLog(shop: Shop): Promise<void> {
  if (!hasHadWebhooks(shop)) return;
  const { db, clock } = shop;
  const table = { table: 'webhook_deliveries' };
  const isOld = ['queued_at', '<', clock.now() - KEPT_FOR] as const;
  await sweepRows(db, table, (lines) => lines.where(...isOld));
  const bulk = { state: 'delivered', is_bulk: true } as const;
  const newestFirst = db('webhook_deliveries').where(bulk).orderBy('id', 'desc');
  const [firstToGo] = await newestFirst.offset(BULK_LINES_KEPT).limit(1).pluck('id');
  if (firstToGo)
    await sweepRows(db, table, (lines) => lines.where(bulk).where('id', '<=', firstToGo));
}

export const webhooksSweepJob = defineJob('webhooks.sweep', sweepLog, { every: HOUR, slow: true });
