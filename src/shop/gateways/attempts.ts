import type { Knex } from 'knex';
import { DAY, HOUR, type Instant, MINUTE } from '../../common/dates';
import type { Currency, Minor } from '../../common/money';
import { CLOCK_TOLERANCE } from '../../platform/clock';
import type { GatewayStatus } from '../../providers/gateways';
import type { Shop } from '../shop';
import { INSTALMENTS_CHOICES } from './choices';

/** `disputed`: the gateway reports money that is not this payment's, and a person must look. */
export type AttemptState = GatewayStatus | 'disputed';

/** One payment created at a gateway. */
export interface Attempt {
  id: number;
  order_id: number;
  gateway: string;
  choice: string;
  external_id: string;
  url: string;
  amount: Minor;
  currency: Currency;
  is_test: boolean;
  state: AttemptState;
  created_at: Instant;
  expires_at: Instant;
  /** When to ask the gateway next; null once there is no reason to. */
  check_at: Instant | null;
}

export type NewAttempt = Omit<Attempt, 'id' | 'state' | 'created_at' | 'check_at'>;

const SHORTEST_PAUSE = 2 * MINUTE;
const LONGEST_PAUSE = 6 * HOUR;

/** A bank debit or a loan can be confirmed long after the gateway's page has closed. */
const POLLED_FOR = 30 * DAY;

export function isUndecided({ state }: Pick<Attempt, 'state'>): boolean {
  return state === 'open' || state === 'processing';
}

/** The buyer has done their part: the money is on its way, or waits for the owner to look. */
const UNDER_WAY: AttemptState[] = ['processing', 'disputed'];

export function isUnderWay({ state }: Attempt): boolean {
  return UNDER_WAY.includes(state);
}

/** For a query of `orders`. */
export function attemptsUnderWay({ db }: Shop): Knex.QueryBuilder {
  return db('payment_attempts')
    .whereRaw('order_id = orders.id')
    .whereIn('payment_attempts.state', UNDER_WAY);
}

/**
 * For a query of `orders`: the attempts that the gateway has not closed. A lender may take days.
 * Any other gets a day after its page has closed, for the gateway's last word.
 */
export function attemptsStillOpen({ db, clock }: Shop): Knex.QueryBuilder {
  return db('payment_attempts')
    .whereRaw('order_id = orders.id')
    .where('payment_attempts.state', 'open')
    .whereNotNull('check_at')
    .where((open) =>
      open.whereIn('choice', INSTALMENTS_CHOICES).orWhere('expires_at', '>', clock.now() - DAY),
    );
}

export async function insertAttempt({ db, clock }: Shop, attempt: NewAttempt): Promise<void> {
  const now = clock.now();
  await db('payment_attempts').insert({
    ...attempt,
    state: 'open',
    created_at: now,
    check_at: now + SHORTEST_PAUSE,
  });
}

export async function findAttempt(
  { db }: Shop,
  gateway: string,
  externalId: string,
): Promise<Attempt | undefined> {
  if (!/^[\w-]{1,255}$/.test(externalId)) return undefined;
  return db('payment_attempts')
    .where('gateway', gateway)
    .where({ external_id: externalId })
    .first();
}

/** Newest first. */
export async function listAttempts({ db }: Shop, orderId: number): Promise<Attempt[]> {
  return db('payment_attempts').where({ order_id: orderId }).orderBy('id', 'desc').select();
}

/** Whatever has become of their orders: money can still arrive for a cancelled one. */
export async function listAttemptsToCheck({ db, clock }: Shop, limit: number): Promise<Attempt[]> {
  return db('payment_attempts')
    .where('check_at', '<=', clock.now())
    .orderBy('check_at')
    .limit(limit)
    .select();
}

/** The older an attempt, the longer the pause. */
export async function postponeCheck({ db, clock }: Shop, attempt: Attempt): Promise<void> {
  const age = clock.now() - attempt.created_at;
  const pause = Math.min(Math.max(Math.round(age / 4), SHORTEST_PAUSE), LONGEST_PAUSE);
  await db('payment_attempts')
    .where({ id: attempt.id })
    .whereNotNull('check_at')
    .update({ check_at: age < POLLED_FOR ? clock.now() + pause : null });
}

/** A clock that was ahead has put checks off too far, or has given young attempts up as old. */
export async function resumeChecks({ db, clock }: Shop): Promise<void> {
  const now = clock.now();
  const ids = await db('payment_attempts')
    .whereIn('state', ['open', 'processing'])
    .where('created_at', '>', now - POLLED_FOR)
    .whereRaw('(check_at is null or check_at > ?)', [now + LONGEST_PAUSE + CLOCK_TOLERANCE])
    .pluck('id');
  for (const id of ids) await db('payment_attempts').where({ id }).update({ check_at: now });
}

const EARLIER_STATES: Record<AttemptState, AttemptState[]> = {
  open: [],
  processing: ['open'],
  failed: ['open', 'processing'],
  disputed: ['open', 'processing', 'failed'],
  paid: ['open', 'processing', 'failed', 'disputed'],
};

/** States only move towards `paid`, so answers may come in any order. True for the one that moved it. */
export async function advanceAttempt(
  { db }: Shop,
  id: number,
  state: AttemptState,
): Promise<boolean> {
  const changed = await db('payment_attempts')
    .where({ id })
    .whereIn('state', EARLIER_STATES[state])
    .update(isUndecided({ state }) ? { state } : { state, check_at: null });
  return changed > 0;
}
