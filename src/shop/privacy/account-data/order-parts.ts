import type { Knex } from 'knex';
import { groupBy } from '../../../common/lists';
import { inUnits } from '../../../common/quantities';
import { listInvoices } from '../../invoices';
import { anonymiseOrders } from '../../orders';
import type { Shop } from '../../shop';
import type { DataPart, Person } from './part';

/** Keys, and what only the shop's own programs read. */
const UNEXPORTED = [
  'reference',
  'submission_key',
  'search_text',
  'cart_id',
  'terms_id',
  'deal_terms',
];

const LINE_COLUMNS = [
  'revision',
  'kind',
  'name',
  'code',
  'options',
  'sold_by',
  'unit_price',
  'discount',
  'vat_rate',
];
const SUM_COLUMNS = ['amount', 'currency', 'created_at'];

function orderIdsOf({ orders }: Person): number[] {
  return orders.map((order) => order.id);
}

async function rowsByOrder(
  { db }: Shop,
  person: Person,
  table: string,
  columns: (string | Knex.Raw)[],
): Promise<Map<number, object[]>> {
  // eslint-disable-next-line no-restricted-syntax -- The table varies.
  const rows = await db(table)
    .whereIn('order_id', orderIdsOf(person))
    .orderBy('id')
    .select<{ order_id: number }[]>('order_id', ...columns);
  return groupBy(rows, (row) => row.order_id);
}

/** Payments and refunds are accounting records, and stay as they are. */
export const ordersPart: DataPart = {
  name: 'orders',
  tables: ['orders'],
  async read(shop, person) {
    const quantity = shop.db.raw(`${inUnits('quantity')} as quantity`);
    const lines = await rowsByOrder(shop, person, 'order_lines', [...LINE_COLUMNS, quantity]);
    const events = await rowsByOrder(shop, person, 'order_events', [
      'kind',
      'details',
      'created_at',
    ]);
    const payments = await rowsByOrder(shop, person, 'payments', [
      'kind',
      'source',
      ...SUM_COLUMNS,
    ]);
    const refunds = await rowsByOrder(shop, person, 'refunds', ['reason', 'iban', ...SUM_COLUMNS]);
    return person.orders.map((order) => ({
      ...Object.fromEntries(Object.entries(order).filter(([name]) => !UNEXPORTED.includes(name))),
      lines: lines.get(order.id) ?? [],
      payments: payments.get(order.id) ?? [],
      refunds: refunds.get(order.id) ?? [],
      history: events.get(order.id) ?? [],
    }));
  },
  erase: (shop, { orders }) => anonymiseOrders(shop, orders),
};

/** Kept whole for ten years: § 76 of the VAT act 222/2004, and art. 17(3)(b) GDPR. */
export const invoicesPart: DataPart = {
  name: 'invoices',
  tables: [],
  read: (shop, person) => listInvoices(shop, orderIdsOf(person)),
};
