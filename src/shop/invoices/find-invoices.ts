import type { OrderRow } from '../orders';
import type { Shop } from '../shop';
import type { Invoice } from './types';

const INVOICE_NUMBER = /^[\w-]{1,40}$/;

/** An invoice or a credit note. The caller checks that the visitor may see its order. */
export async function findInvoice({ db }: Shop, number: string): Promise<Invoice | undefined> {
  if (!INVOICE_NUMBER.test(number)) return undefined;
  return db('invoices').where({ number }).first();
}

/** The invoices and credit notes of these orders, oldest first. */
export async function listInvoices({ db }: Shop, orderIds: number[]): Promise<Invoice[]> {
  return db('invoices').whereIn('order_id', orderIds).orderBy('id').select();
}

/** The order with its invoice's VAT, which differs when a rate changed before the tax point. */
export function withInvoicedVat<Billed extends OrderRow>(
  order: Billed,
  documents: Pick<Invoice, 'kind' | 'revision' | 'vat'>[],
): Billed {
  const invoice = documents.find(
    ({ kind, revision }) => kind === 'invoice' && revision === order.revision,
  );
  return invoice ? { ...order, vat: invoice.vat } : order;
}
