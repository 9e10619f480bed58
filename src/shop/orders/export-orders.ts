import { type Address, formatPostcode, fullName } from '../../common/addresses';
import { companyName, paymentName } from '../../common/delivery';
import { type ListFilter, groupBy } from '../../common/lists';
import { toMajor } from '../../common/money';
import type { Translate } from '../../common/phrases';
import { fromThousandths } from '../../common/quantities';
import {
  type ExportedColumns,
  type ExportedTable,
  exportedTable,
  momentCell,
} from '../../formats/tables';
import { inBatches } from '../../platform/database/batches';
import type { Shop } from '../shop';
import { amountDue } from './balances';
import { findOrderIds } from './list-orders';
import type { OrderLine, OrderRow } from './types';

type Item = Pick<OrderLine, 'code' | 'name' | 'quantity' | 'sold_by'>;
type ExportedOrder = OrderRow & { items: Item[] };

function addressColumns(
  side: string,
  addressOf: (order: OrderRow) => Address,
): ExportedColumns<OrderRow> {
  return {
    [`${side}_name`]: (order) => fullName(addressOf(order)),
    [`${side}_company`]: (order) => addressOf(order).companyName,
    [`${side}_street`]: (order) => addressOf(order).street,
    [`${side}_town`]: (order) => addressOf(order).town,
    [`${side}_zip`]: (order) => formatPostcode(addressOf(order).zip),
    [`${side}_country`]: (order) => addressOf(order).country,
  };
}

function describeItem({ code, name, quantity, sold_by }: Item): string {
  return `${fromThousandths(quantity)} ${sold_by} × ${name}${code && ` (${code})`}`;
}

function columnsIn(t: Translate): ExportedColumns<ExportedOrder> {
  return {
    number: (order) => order.number,
    created_at: (order) => momentCell(order.created_at),
    state: (order) => order.state,
    payment_state: (order) => order.payment_state,
    fulfilment: (order) => order.fulfilment,
    currency: (order) => order.currency,
    subtotal: (order) => toMajor(order.subtotal),
    discount: (order) => toMajor(order.discount),
    shipping: (order) => toMajor(order.shipping),
    alignment: (order) => toMajor(order.alignment),
    total: (order) => toMajor(order.total),
    vat: (order) => toMajor(order.vat),
    paid: (order) => toMajor(order.paid),
    refunded: (order) => toMajor(order.refunded),
    due: (order) => toMajor(amountDue(order)),
    payment: (order) => paymentName(t, order.payment),
    delivery: ({ company, company_name }) =>
      company === null ? '' : companyName(t, company, company_name),
    pickup_point: (order) => order.pickup_point?.name ?? '',
    tracking_number: (order) => order.tracking_number,
    voucher: (order) => order.voucher_code,
    email: (order) => order.email,
    phone: (order) => order.phone,
    ...addressColumns('billing', (order) => order.billing_address),
    company_number: (order) => order.billing_address.companyNumber,
    tax_number: (order) => order.billing_address.companyTaxNumber ?? '',
    company_vat: (order) => order.billing_address.companyVat,
    ...addressColumns('delivery', (order) => order.delivery_address),
    items: (order) => order.items.map(describeItem).join('; '),
    note: (order) => order.note,
    paid_at: (order) => momentCell(order.paid_at),
    sent_at: (order) => momentCell(order.sent_at),
  };
}

async function readOrders({ db }: Shop, ids: number[]): Promise<ExportedOrder[]> {
  const orders = await db('orders').whereIn('id', ids).orderBy('id');
  const lines = await db('order_lines')
    .whereIn('order_id', ids)
    .whereNotIn('kind', ['shipping', 'alignment'])
    .orderBy('id')
    .select('order_id', 'revision', 'code', 'name', 'quantity', 'sold_by');
  const linesOf = groupBy(lines, (line) => `${line.order_id} ${line.revision}`);
  return orders.map((order) => ({
    ...order,
    items: linesOf.get(`${order.id} ${order.revision}`) ?? [],
  }));
}

/** A row for each order that the staff's list shows with this filter, the oldest first. */
export async function exportOrders(
  shop: Shop,
  filter: ListFilter,
  t: Translate,
): Promise<ExportedTable> {
  const ids = await findOrderIds(shop, filter);
  return exportedTable(columnsIn(t), ids.length, () =>
    inBatches(ids, (batch) => readOrders(shop, batch)),
  );
}
