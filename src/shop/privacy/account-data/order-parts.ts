import type { Knex } from 'knex';
import { groupBy } from '../../../common/lists';
import { inUnits } from '../../../common/quantities';
import { inBatches } from '../../../platform/database/batches';
import { listInvoices } from '../../invoices';
import { anonymiseOrders } from '../../orders';
import type { Shop } from '../../shop';
import { type DataPart, orderIdsOf } from './part';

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

/** Few enough that a batch is freed before it counts as long-lived memory. */
const AT_ONCE = 25;

async function rowsByOrder(
  { db }: Shop,
  orderIds: number[],
  table: string,
  columns: (string | Knex.Raw)[],
): Promise<Map<number, object[]>> {
  // eslint-disable-next-line no-restricted-syntax -- The table varies.
  const rows = await db(table)
    .whereIn('order_id', orderIds)
    .orderBy('id')
    .select<{ order_id: number }[]>('order_id', ...columns);
  return groupBy(rows, (row) => row.order_id);
}

async function readOrders(shop: Shop, ids: number[]): Promise<object[]> {
  const quantity = shop.db.raw(`${inUnits('quantity')} as quantity`);
  const lines = await rowsByOrder(shop, ids, 'order_lines', [...LINE_COLUMNS, quantity]);
  const events = await rowsByOrder(shop, ids, 'order_events', ['kind', 'details', 'created_at']);
  const payments = await rowsByOrder(shop, ids, 'payments', ['kind', 'source', ...SUM_COLUMNS]);
  const refunds = await rowsByOrder(shop, ids, 'refunds', ['reason', 'iban', ...SUM_COLUMNS]);
  const orders = await shop.db('orders').whereIn('id', ids).orderBy('id').select();
  return orders.map((order) => ({
    ...Object.fromEntries(Object.entries(order).filter(([name]) => !UNEXPORTED.includes(name))),
    lines: lines.get(order.id) ?? [],
    payments: payments.get(order.id) ?? [],
    refunds: refunds.get(order.id) ?? [],
    history: events.get(order.id) ?? [],
  }));
}

/** Payments and refunds are accounting records, and stay as they are. */
export const ordersPart: DataPart = {
  name: 'orders',
  tables: ['orders'],
  read: (shop, person) => inBatches(orderIdsOf(person), (ids) => readOrders(shop, ids), AT_ONCE),
  erase: (shop, person) => anonymiseOrders(shop, orderIdsOf(person)),
};

/** Kept whole for ten years: § 76 of the VAT act 222/2004, and art. 17(3)(b) GDPR. */
export const invoicesPart: DataPart = {
  name: 'invoices',
  tables: [],
  read: (shop, person) => inBatches(orderIdsOf(person), (ids) => listInvoices(shop, ids), AT_ONCE),
};
