import type { Knex } from 'knex';
import { PAYMENT } from '../../common/delivery';
import type { Language } from '../../common/markets';
import { type Currency, type Minor, formatMoney, sum } from '../../common/money';
import { AMOUNT_DUE } from '../../common/order-debt';
import type { Phrase } from '../../common/phrases';
import { fromEuros, toEuros } from '../pricing';
import type { Shop } from '../shop';
import { findCreditTerms } from './terms';

/** What a customer may still buy on invoice. */
export interface Credit {
  dueDays: number;
  /** In the currency that was asked for. Null without a limit. */
  available: Minor | null;
}

/** Orders on invoice that are not paid in full, whether or not they have been sent. */
export function selectUnpaid({ db }: Shop): Knex.QueryBuilder {
  return db('orders')
    .where('orders.state', 'placed')
    .where('orders.payment', PAYMENT.invoice)
    .whereRaw(`${AMOUNT_DUE} > 0`);
}

/** Debts in the other currency count at the shop's rate. */
export async function sumCreditUsed(
  shop: Shop,
  accountId: number,
  currency: Currency,
  exceptOrderId = 0,
): Promise<Minor> {
  const { db, settings } = shop;
  const debts = await selectUnpaid(shop)
    .where({ account_id: accountId })
    .whereNot({ id: exceptOrderId })
    .groupBy('currency')
    .select<{ currency: Currency; amount: Minor }[]>(
      'currency',
      db.raw(`cast(sum(${AMOUNT_DUE}) as bigint) as amount`),
    );
  const converted = debts.map((debt) =>
    debt.currency === currency
      ? debt.amount
      : fromEuros(settings, toEuros(settings, debt.amount, debt.currency), currency),
  );
  return sum(converted);
}

export async function findCredit(
  shop: Shop,
  accountId: number | null,
  currency: Currency,
  exceptOrderId?: number,
): Promise<Credit | undefined> {
  const terms = await findCreditTerms(shop, accountId);
  if (!terms || accountId === null) return undefined;
  const { dueDays, limit } = terms;
  if (limit === null) return { dueDays, available: null };
  const used = await sumCreditUsed(shop, accountId, currency, exceptOrderId);
  return { dueDays, available: Math.max(0, fromEuros(shop.settings, limit, currency) - used) };
}

/** Why the amount cannot go on invoice, if it cannot. */
export function limitFault(
  key: string,
  { available }: Credit,
  amount: Minor,
  { currency, language }: { currency: Currency; language: Language },
): Phrase | undefined {
  if (available === null || amount <= available) return undefined;
  const money = (minor: Minor): string => formatMoney(minor, currency, language);
  return { key, values: { amount: money(amount), available: money(available) } };
}
