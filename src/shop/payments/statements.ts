import { type Day, type Instant, dayOf } from '../../common/dates';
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

/** A statement that was read before the moment cannot show what had arrived by then. */
export async function isCoveredByStatement(
  { db }: Shop,
  currency: Currency,
  moment: Instant,
): Promise<boolean> {
  const statement = await db('statement_coverage')
    .where({ currency })
    .where('from_day', '<=', dayOf(moment))
    .where('to_day', '>=', dayOf(moment))
    .where('read_at', '>=', moment)
    .first<object | undefined>('id');
  return statement !== undefined;
}
