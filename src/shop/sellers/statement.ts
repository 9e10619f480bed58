import { type Instant, addDays, startOfDay } from '../../common/dates';
import { type Minor, sum } from '../../common/money';
import type { Shop } from '../shop';

export interface StatementLine {
  at: Instant;
  amount: Minor;
  /** Null for a payout. */
  orderNumber: number | null;
}

export interface Statement {
  opening: Minor;
  lines: StatementLine[];
  closing: Minor;
}

/** A reversal counts when it is made, so that the statement of a past month never changes. */
const OWED_AT = 'case when e.available_at > e.created_at then e.available_at else e.created_at end';

/** What fell due and what was paid in a month, given as `YYYY-MM`, up to now. */
export async function loadStatement(
  { db, clock }: Shop,
  accountId: number,
  month: string,
): Promise<Statement> {
  const start = startOfDay(`${month}-01`);
  const nextMonth = addDays(`${month}-01`, 31).slice(0, 7);
  const end = Math.min(startOfDay(`${nextMonth}-01`) - 1, clock.now());
  const earnings = await db('earning_entries as e')
    .join('orders as o', 'o.id', 'e.order_id')
    .where('e.account_id', accountId)
    .whereNotNull('e.available_at')
    .whereRaw(`${OWED_AT} <= ?`, [end])
    .orderBy('e.id')
    .select<StatementLine[]>('e.amount', 'o.number as orderNumber', db.raw(`${OWED_AT} as at`));
  const payouts = await db('payouts')
    .where({ account_id: accountId })
    .where('paid_at', '<=', end)
    .orderBy('id')
    .select('amount', 'paid_at as at');
  const paid = payouts.map(({ at, amount }) => ({ at, amount: -amount, orderNumber: null }));
  const all = [...earnings, ...paid].sort((a, b) => a.at - b.at);
  return {
    opening: sum(all.filter((line) => line.at < start).map((line) => line.amount)),
    lines: all.filter((line) => line.at >= start),
    closing: sum(all.map((line) => line.amount)),
  };
}
