import { setImmediate as yieldTurn } from 'node:timers/promises';
import { DAY, startOfDay } from '../../common/dates';
import { PAYMENT } from '../../common/delivery';
import { trackingNumbersOf } from '../../common/parcels';
import { type Minor, sum } from '../../common/money';
import { MOST_PAYOUT_ROWS, type PayoutRow, bareSymbol } from '../../formats/statements';
import type { OrderRow } from '../orders';
import type { Shop } from '../shop';
import { selectUnpaidOrders, summarizeOrder } from './order-summaries';
import { findReceiptByHand, listReceipts } from './receipts';
import type { BankLine, OrderSummary } from './types';

/** How far back a parcel's number is looked for. */
const PARCEL_AGE = 120 * DAY;

export type PayoutFault = 'unknown' | 'repeated' | 'currency' | 'notCod' | 'nothingDue';

export interface PayoutItem {
  /** The number as the carrier's list gives it. */
  label: string;
  order?: OrderSummary;
  amount: Minor;
  /** Why the row is left out. */
  fault?: PayoutFault;
  /** The money is on the order already, so it is only tied to the line. */
  isRecorded?: boolean;
}

export interface PayoutPlan {
  items: PayoutItem[];
  /** With what an interrupted settlement of the line has paid already. */
  total: Minor;
}

/** Oldest first. A carrier may pay for a parcel before the shop learns that it was delivered. */
export async function listUnpaidParcels(shop: Shop, line: BankLine): Promise<OrderSummary[]> {
  const orders = (await selectUnpaidOrders(shop)
    .where({ payment: PAYMENT.cashOnDelivery, currency: line.currency })
    .whereIn('fulfilment', ['sent', 'delivered'])
    .orderBy('id')
    .limit(MOST_PAYOUT_ROWS)) as OrderRow[];
  return orders.map(summarizeOrder);
}

/** Packeta writes its numbers with and without spaces and the `Z`. */
function parcelKey(number: string): string {
  return number.replace(/\s/g, '').toUpperCase().replace(/^Z/, '');
}

async function indexParcels({ db }: Shop, line: BankLine): Promise<Map<string, number>> {
  const parcels = await db('orders')
    .where({ payment: PAYMENT.cashOnDelivery })
    .where('created_at', '>', startOfDay(line.day) - PARCEL_AGE)
    .whereNot({ tracking_number: '' })
    .select('id', 'tracking_number');
  return new Map(
    parcels.flatMap((order) =>
      trackingNumbersOf(order).map((number) => [parcelKey(number), order.id]),
    ),
  );
}

async function findListedOrder(
  { db }: Shop,
  { numbers }: PayoutRow,
  parcels: Map<string, number>,
): Promise<OrderRow | undefined> {
  for (const text of numbers) {
    const [number, id] = [Number(bareSymbol(text)), parcels.get(parcelKey(text))];
    const keys = [number && { number }, id && { id }];
    for (const key of keys) {
      const order = key && (await db('orders').where(key).first());
      if (order) return order;
    }
  }
  return undefined;
}

async function judge(
  shop: Shop,
  line: BankLine,
  order: OrderRow,
  amount: Minor,
): Promise<Pick<PayoutItem, 'fault' | 'isRecorded'>> {
  if (order.currency !== line.currency) return { fault: 'currency' };
  if (order.payment !== PAYMENT.cashOnDelivery) return { fault: 'notCod' };
  if (await findReceiptByHand(shop, line, { orderId: order.id, amount })) {
    return { isRecorded: true };
  }
  return summarizeOrder(order).due === 0 ? { fault: 'nothingDue' } : {};
}

/** What settling the line with these rows would do. It changes nothing. */
export async function planPayout(
  shop: Shop,
  line: BankLine,
  rows: PayoutRow[],
): Promise<PayoutPlan> {
  const parcels = await indexParcels(shop, line);
  const settled = await listReceipts(shop, line.id);
  const seen = new Set(settled.map(({ orderId }) => orderId));
  const items: PayoutItem[] = [];
  for (const row of rows) {
    await yieldTurn();
    const label = row.numbers.join(' · ');
    const found = await findListedOrder(shop, row, parcels);
    if (!found) {
      items.push({ label, amount: row.amount ?? 0, fault: 'unknown' });
      continue;
    }
    const order = summarizeOrder(found);
    const amount = row.amount ?? (order.due || order.total);
    const verdict = seen.has(order.id)
      ? { fault: 'repeated' as const }
      : await judge(shop, line, found, amount);
    seen.add(order.id);
    items.push({ label, order, amount, ...verdict });
  }
  const counted = [...settled, ...items.filter(({ fault }) => !fault)];
  return { items, total: sum(counted.map(({ amount }) => amount)) };
}
