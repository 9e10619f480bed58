import type { Month } from '../../common/accounting';
import type { Address } from '../../common/addresses';
import { startOfDay } from '../../common/dates';
import { groupBy } from '../../common/lists';
import type { Payment } from '../payments';
import type { Shop } from '../shop';
import { boundsOf, inBatches } from './month';

interface OrderPayment extends Payment {
  order_number: number;
  buyer: Address;
  /** Of the statement's line, if the payment is tied to one. */
  bank_reference: string | null;
}

export interface BookedPayment extends OrderPayment {
  /** The order's invoices for a receipt, its credit notes for a refund. */
  documents: string[];
}

const BATCH_SIZE = 100;

/** The ledger's rows of one kind, by the bank's day or else that of recording. */
export async function* readPayments(
  { db }: Shop,
  month: Month,
  kind: Payment['kind'],
): AsyncGenerator<BookedPayment[]> {
  const { first, next } = boundsOf(month);
  const ids = await db('payments')
    .where({ kind })
    .where('created_at', '>=', startOfDay(first))
    .where('created_at', '<', startOfDay(next))
    .orderBy(['created_at', 'id'])
    .pluck('id');
  for await (const batch of inBatches(ids, BATCH_SIZE)) {
    const payments = await db('payments as p')
      .join('orders as o', 'o.id', 'p.order_id')
      .leftJoin('bank_receipts as r', 'r.payment_id', 'p.id')
      .leftJoin('bank_lines as l', 'l.id', 'r.line_id')
      .whereIn('p.id', batch)
      .orderBy(['p.created_at', 'p.id'])
      .select(
        'p.*',
        'o.number as order_number',
        'o.billing_address as buyer',
        'l.reference as bank_reference',
      );
    const documents = await db('invoices')
      .whereIn(
        'order_id',
        payments.map((payment) => payment.order_id),
      )
      .where({ kind: kind === 'receipt' ? 'invoice' : 'credit_note' })
      .orderBy('id')
      .select('order_id', 'number');
    const byOrder = groupBy(documents, (document) => document.order_id);
    yield payments.map((payment) => ({
      ...payment,
      documents: (byOrder.get(payment.order_id) ?? []).map((document) => document.number),
    }));
  }
}
