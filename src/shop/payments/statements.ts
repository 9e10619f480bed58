import { type Day, type Instant, addDays, dayOf } from '../../common/dates';
import type { Currency } from '../../common/money';
import type { Shop } from '../shop';

export interface StatementCoverage {
  /** Of the orders that are paid to the statement's account. */
  currency: Currency;
  from: Day;
  to: Day;
}

/** Call it once the statement's payments are recorded: unpaid transfers may then be cancelled. */
export async function noteStatementCoverage(
  { db, clock }: Shop,
  { currency, from, to }: StatementCoverage,
): Promise<void> {
  await db('statement_coverage').insert({
    currency,
    from_day: from,
    to_day: to,
    read_at: clock.now(),
  });
}

/**
 * Whether statements cover every day between the moments, with no gap in which money could have
 * come. One that was read before the deadline cannot show what had arrived by then.
 */
export async function isCoveredByStatement(
  { db }: Shop,
  currency: Currency,
  since: Instant,
  deadline: Instant,
): Promise<boolean> {
  const lastDay = dayOf(deadline);
  let nextDay = dayOf(since);
  const periods = await db('statement_coverage')
    .where({ currency })
    .where('from_day', '<=', lastDay)
    .where('to_day', '>=', nextDay)
    .where((query) => query.where('to_day', '<', lastDay).orWhere('read_at', '>=', deadline))
    .orderBy('from_day')
    .select('from_day', 'to_day');
  for (const { from_day: from, to_day: to } of periods) {
    if (from <= nextDay && to >= nextDay) nextDay = addDays(to, 1);
  }
  return nextDay > lastDay;
}
