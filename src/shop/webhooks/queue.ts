/** Whose turn it is, and what follows from an attempt. */
import { DAY, HOUR, MINUTE, SECOND } from '../../common/dates';
import { TEST_EVENT, isAccepted } from '../../common/webhooks';
import { countRows } from '../../platform/database';
import { WEBHOOK_TIMEOUT, type WebhookAnswer } from '../../providers/webhook';
import { type Shop, transact } from '../shop';
import { queueEvents } from './announce';
import { HEALTHY, findWebhook } from './receivers';
import type { Delivery, Position, ShopEvent, Webhook } from './types';

const FIRST_PAUSE = 5 * SECOND;
export const LONGEST_PAUSE = 6 * HOUR;
const TRIED_FOR = 5 * DAY;

/** After so many failures in a row the receiver is taken to be down, and gets one message at a time. */
const FAILURES_BEFORE_REST = 5;
const LONGEST_REST = 5 * MINUTE;

export const LEASE = WEBHOOK_TIMEOUT + 5 * SECOND;

export function isReady({ clock }: Shop, webhook: Webhook): boolean {
  return webhook.active && !webhook.is_held && (webhook.rests_until ?? 0) <= clock.now();
}

export async function findDueDelivery(
  { db, clock }: Shop,
  webhookId: number,
): Promise<Delivery | undefined> {
  return db('webhook_deliveries')
    .where({ webhook_id: webhookId, state: 'waiting' })
    .where('next_at', '<=', clock.now())
    .orderBy(['is_bulk', 'next_at', 'id'])
    .first();
}

/** False while another process, or one that was killed, holds it. */
export async function takeLease(shop: Shop, webhook: Webhook): Promise<boolean> {
  const now = shop.clock.now();
  if ((webhook.busy_until ?? 0) > now) return false;
  return transact(shop, async ({ db }) => {
    const free = db('webhooks').where({ id: webhook.id, busy_until: webhook.busy_until });
    return (await free.update({ busy_until: now + LEASE })) > 0;
  });
}

async function noteSuccess({ db }: Shop, webhook: Webhook): Promise<void> {
  if (webhook.failures > 0) await db('webhooks').where({ id: webhook.id }).update(HEALTHY);
}

async function noteFailure(shop: Shop, webhook: Webhook, answer: WebhookAnswer): Promise<void> {
  const { db, clock } = shop;
  const now = clock.now();
  const failures = webhook.failures + 1;
  const beyond = failures - FAILURES_BEFORE_REST;
  const rest = beyond < 0 ? 0 : Math.min(FIRST_PAUSE * 2 ** beyond, LONGEST_REST);
  await db('webhooks')
    .where({ id: webhook.id })
    .update({
      failures,
      last_failure: answer.outcome,
      failing_since: webhook.failing_since ?? now,
      rests_until: now + Math.max(rest, Math.min(answer.pause ?? 0, LONGEST_PAUSE)),
    });
  // Only a failure gives messages up, so a shop that was switched off for a week still sends them.
  const overdue = db('webhook_deliveries')
    .where({ webhook_id: webhook.id, state: 'waiting' })
    .where('queued_at', '<=', now - TRIED_FOR);
  await overdue.clone().where({ is_fleeting: true }).delete();
  await overdue.update({ state: 'failed', outcome: answer.outcome });
}

function stateAfter({ type }: Delivery, { outcome }: WebhookAnswer): Delivery['state'] {
  if (isAccepted(outcome)) return 'delivered';
  return type === TEST_EVENT ? 'failed' : 'waiting';
}

export interface Attempt extends WebhookAnswer {
  body: string;
}

async function noteAttempt(shop: Shop, delivery: Delivery, attempt: Attempt): Promise<void> {
  const { db, clock } = shop;
  const row = db('webhook_deliveries').where({ id: delivery.id });
  const state = stateAfter(delivery, attempt);
  await row.clone().update({
    state,
    attempts: delivery.attempts + 1,
    outcome: attempt.outcome,
    tried_at: clock.now(),
    next_at: clock.now() + Math.min(FIRST_PAUSE * 3 ** delivery.attempts, LONGEST_PAUSE),
    // The person may have been erased while the message was on its way.
    body: db.raw("case when is_fleeting then '' else ? end", [attempt.body]),
  });
  if (state === 'delivered') await row.where({ is_fleeting: true }).delete();
}

/** Frees the receiver for its next message. No attempt means that there was nothing left to send. */
export function endDelivery(
  shop: Shop,
  webhookId: number,
  delivery?: Delivery,
  attempt?: Attempt,
): Promise<void> {
  return transact(shop, async (shop) => {
    const { db } = shop;
    const isTest = delivery?.type === TEST_EVENT;
    if (!isTest) await db('webhooks').where({ id: webhookId }).update({ busy_until: null });
    const webhook = await findWebhook(shop, webhookId);
    if (!webhook || !delivery) return;
    if (!attempt) {
      await db('webhook_deliveries').where({ id: delivery.id }).delete();
      return;
    }
    await noteAttempt(shop, delivery, attempt);
    if (isAccepted(attempt.outcome)) await noteSuccess(shop, webhook);
    else if (!isTest) await noteFailure(shop, webhook, attempt);
  });
}

export async function listPositions({ db }: Shop, webhookId: number): Promise<Position[]> {
  return db('webhook_positions').where({ webhook_id: webhookId }).select();
}

export function startPosition(shop: Shop, position: Position): Promise<void> {
  return transact(shop, async ({ db }) => {
    await db('webhook_positions').insert(position).onConflict(['webhook_id', 'kind']).ignore();
  });
}

export function countWaitingChanges({ db }: Shop, { webhook_id, kind }: Position): Promise<number> {
  return countRows(
    db('webhook_deliveries').where({ webhook_id, state: 'waiting', is_bulk: true, kind }),
  );
}

/** The events and the new position commit together. Of two processes, only the first moves it. */
export function advancePosition(
  shop: Shop,
  from: Position,
  to: Pick<Position, 'since' | 'cursor'>,
  events: ShopEvent[],
): Promise<void> {
  return transact(shop, async (shop) => {
    const isMoved = await shop.db('webhook_positions').where(from).update(to);
    if (isMoved) await queueEvents(shop, from.webhook_id, events);
  });
}
