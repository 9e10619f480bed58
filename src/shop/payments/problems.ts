import { type OrderRow, amountDue, surplusOf } from '../orders';
import type { Shop } from '../shop';
import type { PaymentProblem, ProblemKind } from './types';

export async function flagProblem(
  { db, clock }: Shop,
  problem: Pick<PaymentProblem, 'order_id' | 'payment_id' | 'kind' | 'amount' | 'currency'>,
): Promise<void> {
  await db('payment_problems').insert({ ...problem, created_at: clock.now() });
}

export async function closeProblems(
  { db, clock }: Shop,
  orderId: number,
  kinds: ProblemKind[],
): Promise<void> {
  await db('payment_problems')
    .where({ order_id: orderId, resolved_at: null })
    .whereIn('kind', kinds)
    .update({ resolved_at: clock.now() });
}

/** Closes what the order's balances show to be over. Only a person closes a wrong currency. */
export async function closeSolvedProblems(shop: Shop, order: OrderRow): Promise<void> {
  const kinds: ProblemKind[] = [];
  if (amountDue(order) === 0) kinds.push('short', 'overdue');
  if (surplusOf(order) === 0) kinds.push('excess', 'after_cancellation');
  await closeProblems(shop, order.id, kinds);
}

export async function closeProblemsOfPayment({ db, clock }: Shop, id: number): Promise<void> {
  await db('payment_problems')
    .where({ payment_id: id, resolved_at: null })
    .update({ resolved_at: clock.now() });
}

/** The operator has dealt with it. */
export async function resolveProblem(
  { db, clock }: Shop,
  id: number,
  staffId?: number,
): Promise<void> {
  await db('payment_problems')
    .where({ id, resolved_at: null })
    .update({ resolved_at: clock.now(), resolved_by: staffId ?? null });
}

/** Of one order or of the whole shop, oldest first. */
export async function listOpenProblems(
  { db }: Shop,
  orderId?: number,
  limit = 500,
): Promise<PaymentProblem[]> {
  return db('payment_problems')
    .where({ resolved_at: null, ...(orderId !== undefined && { order_id: orderId }) })
    .orderBy('id')
    .limit(limit)
    .select();
}
