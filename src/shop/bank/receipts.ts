import type { Knex } from 'knex';
import { addDays, startOfDay } from '../../common/dates';
import type { Minor } from '../../common/money';
import type { Shop } from '../shop';
import type { BankLine } from './types';

/** A bank may book on Tuesday what the staff saw arrive before a long weekend. */
const BOOKING_DAYS = 4;

/** The part of a line that belongs to one order. */
export interface Share {
  orderId: number;
  amount: Minor;
}

function reversalOf(db: Shop['db'], receipts: string): Knex.QueryBuilder {
  return db('payments as reversal').whereRaw(`reversal.reverses_id = ${receipts}.id`);
}

/** A receipt that the staff entered for this same money, and that no other line stands for. */
export async function findReceiptByHand(
  { db }: Shop,
  line: BankLine,
  { orderId, amount }: Share,
): Promise<number | undefined> {
  const [id] = await db('payments')
    .where({ order_id: orderId, kind: 'receipt', amount, currency: line.currency })
    .whereIn('source', ['bank', 'transfer', 'cod', 'manual'])
    .where('created_at', '>=', startOfDay(addDays(line.day, -BOOKING_DAYS)))
    .whereNotExists(db('bank_receipts').whereRaw('bank_receipts.payment_id = payments.id'))
    .whereNotExists(reversalOf(db, 'payments'))
    .orderBy('id')
    .pluck('id');
  return id;
}

export async function linkReceipt({ db }: Shop, lineId: number, paymentId: number): Promise<void> {
  await db('bank_receipts').insert({ line_id: lineId, payment_id: paymentId });
}

export async function findLineOfReceipt(
  { db }: Shop,
  paymentId: number,
): Promise<BankLine | undefined> {
  return db('bank_lines as l')
    .join('bank_receipts as r', 'r.line_id', 'l.id')
    .where('r.payment_id', paymentId)
    .first('l.*');
}

export type LineReceipt = Share & { number: number };

export async function listReceipts({ db }: Shop, lineId: number): Promise<LineReceipt[]> {
  return db('bank_receipts as r')
    .join('payments as p', 'p.id', 'r.payment_id')
    .join('orders as o', 'o.id', 'p.order_id')
    .where('r.line_id', lineId)
    .whereNotExists(reversalOf(db, 'p'))
    .orderBy('o.number')
    .select('o.id as orderId', 'o.number', 'p.amount');
}
