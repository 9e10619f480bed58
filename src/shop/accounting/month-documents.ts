import { type Month, isBusiness } from '../../common/accounting';
import { found } from '../../common/refusal';
import { indexBy } from '../../common/lists';
import type { Invoice } from '../invoices';
import type { OrderRow } from '../orders';
import type { Shop } from '../shop';
import { boundsOf, inBatches } from './month';

export interface OrderDocument {
  invoice: Invoice;
  order: OrderRow;
}

const BATCH_SIZE = 10;

/** A document belongs to the month of its tax point, even if it was issued later. */
export async function listDocumentIds({ db }: Shop, month: Month): Promise<number[]> {
  const { first, next } = boundsOf(month);
  const ids = await db('invoices')
    .where('supplied_on', '>=', first)
    .where('supplied_on', '<', next)
    .pluck('id');
  return ids.sort((a, b) => a - b);
}

export async function hasBusinessBuyer({ db }: Shop, ids: number[]): Promise<boolean> {
  for await (const batch of inBatches(ids, 500)) {
    const rows = await db('invoices').whereIn('id', batch).select('buyer');
    if (rows.some(({ buyer }) => isBusiness(buyer))) return true;
  }
  return false;
}

export async function* readDocuments({ db }: Shop, ids: number[]): AsyncGenerator<OrderDocument[]> {
  for await (const batch of inBatches(ids, BATCH_SIZE)) {
    const invoices = await db('invoices').whereIn('id', batch).orderBy('id').select();
    const orderIds = invoices.map((invoice) => invoice.order_id);
    const rows = await db('orders').whereIn('id', orderIds).select();
    const orders = indexBy(rows, (order) => order.id);
    yield invoices.map((invoice) => ({ invoice, order: found(orders.get(invoice.order_id)) }));
  }
}
