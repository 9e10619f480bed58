/**
 * Each receiver has a lane of its own, in which it gets one message at a time. This is no job,
 * since the jobs of one kind take turns, and a slow receiver would hold up the others.
 */
import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND, toIsoTime } from '../../common/dates';
import { found } from '../../common/refusal';
import type { Outcome } from '../../common/webhooks';
import type { Worker } from '../../platform/jobs/worker';
import type { Platform } from '../../platform/platform';
import { postWebhook } from '../../providers/webhook';
import { type Shop, openShop } from '../shop';
import {
  type Attempt,
  type Delivery,
  type Webhook,
  addTestDelivery,
  endDelivery,
  findDueDelivery,
  findWebhook,
  isReady,
  listListeners,
  takeLease,
} from '../webhooks';
import { withoutPurchasing } from './product-records';
import { readRecord } from './read-feed';
import { FEED_OF_KIND, collectChanges, followLists } from './webhook-changes';

const POLL = SECOND / 2;
const IDLE_POLL = 3 * SECOND;
/** A run of messages lets the other lists have their turn so often. */
const MESSAGES_IN_ROUND = 50;

/** The record as it is now, so that a late retry never brings an old state. */
async function dataOf(shop: Shop, { kind, key, data, type }: Delivery): Promise<unknown> {
  const feed = FEED_OF_KIND[kind];
  const record = feed && (await readRecord(shop, feed, key));
  // A code may be in use again by the time that its deletion is sent.
  if (type.endsWith('.deleted') && record) return undefined;
  if (data) return JSON.parse(data);
  return record && withoutPurchasing(record);
}

/** Nothing if the record is gone, of which another event tells. */
async function attempt(
  shop: Shop,
  webhook: Webhook,
  delivery: Delivery,
): Promise<Attempt | undefined> {
  const data = await dataOf(shop, delivery);
  if (!data) return undefined;
  const body = JSON.stringify({
    type: delivery.type,
    timestamp: toIsoTime(delivery.occurred_at),
    data,
  });
  const message = { id: delivery.message_id, at: shop.clock.now(), body };
  return { body, ...(await postWebhook(webhook, message)) };
}

async function sendNext(platform: Platform, id: number): Promise<boolean> {
  const shop = await openShop(platform);
  const webhook = await findWebhook(shop, id);
  if (!webhook || !isReady(shop, webhook) || !(await findDueDelivery(shop, id))) return false;
  if (!(await takeLease(shop, webhook))) return false;
  // Another process may have sent it since it was first looked for.
  const delivery = await findDueDelivery(shop, id);
  await endDelivery(shop, id, delivery, delivery && (await attempt(shop, webhook, delivery)));
  return true;
}

/** Sends all that is due for one receiver. */
export async function serveWebhook(
  platform: Platform,
  id: number,
  stopping?: AbortSignal,
): Promise<void> {
  for (let isBusy = true; isBusy && !stopping?.aborted;) {
    const shop = await openShop(platform);
    const webhook = await findWebhook(shop, id);
    if (webhook) await followLists(shop, webhook);
    if (!webhook || !isReady(shop, webhook)) return;
    const hasCollected = await collectChanges(shop, webhook);
    let sent = 0;
    while (sent < MESSAGES_IN_ROUND && !stopping?.aborted && (await sendNext(platform, id)))
      sent += 1;
    isBusy = hasCollected || sent > 0;
    await sleep(0);
  }
}

/** Asks the receiver at once, so never call it in a transaction. */
export async function sendTestEvent(shop: Shop, webhook: Webhook): Promise<Outcome> {
  const delivery = await addTestDelivery(shop, webhook.id);
  const tried = found(await attempt(shop, webhook, delivery));
  await endDelivery(shop, webhook.id, delivery, tried);
  return tried.outcome;
}

async function work(platform: Platform, stopping: AbortSignal): Promise<void> {
  const lanes = new Map<number, Promise<unknown>>();
  let hasFailed = false;

  function noteFailure(err: unknown): void {
    // Once for each outage: the log may lie on the very disk that is full.
    if (!hasFailed) platform.log.error({ err }, 'could not send webhooks');
    hasFailed = true;
  }

  async function runLane(id: number): Promise<void> {
    await serveWebhook(platform, id, stopping).then(() => (hasFailed = false), noteFailure);
    lanes.delete(id);
  }

  async function startLanes(): Promise<number> {
    const listeners = await listListeners(await openShop(platform));
    for (const { id } of listeners) if (!lanes.has(id)) lanes.set(id, runLane(id));
    return listeners.length;
  }

  while (!stopping.aborted) {
    const pause = (await startLanes().catch(noteFailure)) ? POLL : IDLE_POLL;
    await sleep(pause, undefined, { signal: stopping }).catch(() => undefined);
  }
  await Promise.all(lanes.values());
}

export function startWebhookSender(platform: Platform): Worker {
  const stopping = new AbortController();
  const working = work(platform, stopping.signal);
  return {
    async stop() {
      stopping.abort();
      await working;
    },
  };
}
