/** Events enter the queue here, in the transaction that causes them. */
import { EVENT_KINDS, type EventType } from '../../common/webhooks';
import { type NewRow, insertRows } from '../../platform/database';
import { randomToken } from '../../platform/tokens';
import type { Shop } from '../shop';
import { hasHadWebhooks, listListeners } from './receivers';
import type { Delivery, ShopEvent } from './types';

export function newDelivery(
  { clock }: Shop,
  about: Pick<Delivery, 'webhook_id' | 'type' | 'kind' | 'key'>,
): NewRow<'webhook_deliveries'> {
  const now = clock.now();
  const moments = { occurred_at: now, queued_at: now, next_at: now };
  return { ...about, ...moments, message_id: `msg_${randomToken()}`, state: 'waiting' };
}

export async function queueEvents(
  shop: Shop,
  webhookId: number,
  events: ShopEvent[],
): Promise<void> {
  const rows = events.map(({ type, key, data, isBulk = false, at = shop.clock.now() }) => ({
    ...newDelivery(shop, { webhook_id: webhookId, type, kind: EVENT_KINDS[type], key }),
    occurred_at: at,
    is_bulk: isBulk,
    data: data ? JSON.stringify(data) : '',
  }));
  await insertRows(shop.db, 'webhook_deliveries', rows);
}

export async function isAwaited(shop: Shop, type: EventType): Promise<boolean> {
  return (await listListeners(shop)).some(({ events }) => events.includes(type));
}

export async function announce(shop: Shop, event: ShopEvent): Promise<void> {
  for (const { id, events } of await listListeners(shop)) {
    if (!events.includes(event.type)) continue;
    // It may have been deleted since this work began, which must not fail an order.
    const stillThere = await shop.db('webhooks').where({ id }).forKeyShare().first('id');
    if (stillThere) await queueEvents(shop, id, [event]);
  }
}

/**
 * For an event with its own `data`. An earlier one would say what is no longer so, whether it is
 * retried, sent again by hand, or waits for a webhook that is switched off.
 */
export async function announceInstead(shop: Shop, event: ShopEvent): Promise<void> {
  if (!hasHadWebhooks(shop)) return;
  const { type, key } = event;
  const earlier = shop.db('webhook_deliveries').where({ kind: EVENT_KINDS[type], key });
  await earlier.clone().whereNot({ state: 'delivered' }).delete();
  await earlier.update({ data: '' });
  await announce(shop, event);
}
