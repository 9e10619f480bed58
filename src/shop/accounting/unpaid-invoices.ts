import { setImmediate } from 'node:timers/promises';
import type { Month } from '../../common/accounting';
import { type Day, startOfDay } from '../../common/dates';
import { indexBy } from '../../common/lists';
import type { Minor } from '../../common/money';
import type { Invoice } from '../invoices';
import type { Shop } from '../shop';
import { boundsOf } from './month';

export interface UnpaidInvoice {
  invoice: Invoice;
  owed: Minor;
}

interface OrderSum {
  order_id: number;
  /** PostgreSQL gives a sum as text. */
  amount: number | string;
}

const ORDERS_AT_ONCE = 200;

/** By order: its documents less its money, as they stood before the given day. */
async function findDebts(
  { db }: Shop,
  orderIds: [number, number],
  day: Day,
): Promise<Map<number, Minor>> {
  const billed = await db('invoices')
    .whereBetween('order_id', orderIds)
    .groupBy('order_id')
    .select<OrderSum[]>(
      'order_id',
      db.raw('sum(case when supplied_on < ? then total else 0 end) as amount', [day]),
    );
  const received = await db('payments as p')
    .join('orders as o', 'o.id', 'p.order_id')
    .whereBetween('p.order_id', orderIds)
    .whereRaw('p.currency = o.currency')
    .where('p.created_at', '<', startOfDay(day))
    .groupBy('p.order_id')
    .select<OrderSum[]>(
      'p.order_id',
      db.raw("sum(case when p.kind = 'receipt' then p.amount else -p.amount end) as amount"),
    );
  const paid = indexBy(received, (row) => row.order_id);
  const debts = billed
    .filter(({ amount }) => Number(amount) > 0)
    .map(({ order_id: id, amount }): [number, Minor] => [
      id,
      Number(amount) - Number(paid.get(id)?.amount ?? 0),
    ]);
  return new Map(debts.filter(([, owed]) => owed > 0));
}

/** What buyers owed at the month's end, also from earlier months. Later payments change nothing. */
export async function* readUnpaidInvoices(
  shop: Shop,
  month: Month,
): AsyncGenerator<UnpaidInvoice[]> {
  const { db } = shop;
  const { next } = boundsOf(month);
  const [lastId = 0] = await db('invoices').orderBy('order_id', 'desc').limit(1).pluck('order_id');
  for (let from = 1; from <= lastId; from += ORDERS_AT_ONCE) {
    await setImmediate();
    const debts = await findDebts(shop, [from, from + ORDERS_AT_ONCE - 1], next);
    if (debts.size === 0) continue;
    const invoices = await db('invoices')
      .whereIn('order_id', [...debts.keys()])
      .orderBy('id')
      .select();
    // A corrected order is owed under its newest invoice.
    const issued = invoices.filter(
      ({ kind, supplied_on }) => kind === 'invoice' && supplied_on < next,
    );
    const newest = new Map(issued.map((invoice) => [invoice.order_id, invoice]));
    yield [...newest.values()].map((invoice) => ({
      invoice,
      owed: debts.get(invoice.order_id) ?? 0,
    }));
  }
}
