import { addDays, dayOf } from '../../common/dates';
import type { Currency } from '../../common/money';
import type { Statement } from '../../formats/statements';
import { countRows } from '../../platform/database';
import { noteStatementCoverage } from '../payments';
import { bankAccountFor } from '../shipping';
import type { Shop } from '../shop';

const MOST_TRIED_SYMBOLS = 500;

/** A file without an IBAN counts as the shop's account only if buyers have paid into it. */
async function namesAnOrder({ db }: Shop, { movements }: Statement): Promise<boolean> {
  const numbers = movements
    .filter(({ amount, symbol }) => amount > 0 && symbol)
    .slice(-MOST_TRIED_SYMBOLS)
    .map(({ symbol }) => Number(symbol));
  return (await countRows(db('orders').whereIn('number', numbers))) > 0;
}

/** The currencies of the orders that are paid to the statement's account. */
export async function currenciesPaidTo(shop: Shop, statement: Statement): Promise<Currency[]> {
  const { account, currency } = statement;
  if (!currency) return [];
  if (!account) return (await namesAnOrder(shop, statement)) ? [currency] : [];
  if (bankAccountFor(shop.settings, currency)?.iban !== account) return [];
  return currency === 'EUR' && !shop.settings['bank.iban_czk'] ? ['EUR', 'CZK'] : [currency];
}

/** Today is never covered, whatever the statement says: money may still come. */
export async function noteCoverage(shop: Shop, statement: Statement): Promise<void> {
  if (!statement.wholeDays) return;
  const yesterday = addDays(dayOf(shop.clock.now()), -1);
  const { from, to: last } = statement.wholeDays;
  const to = last < yesterday ? last : yesterday;
  if (from > to) return;
  for (const currency of await currenciesPaidTo(shop, statement)) {
    const wider = shop
      .db('statement_coverage')
      .where({ currency })
      .where('from_day', '<=', from)
      .where('to_day', '>=', to);
    if ((await countRows(wider)) === 0) await noteStatementCoverage(shop, { currency, from, to });
  }
}
