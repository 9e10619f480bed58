import { type Day, addDays, dayOf } from '../../common/dates';
import { namedUnit } from '../../common/measures';
import { nameWithOptions } from '../../common/options';
import { fromThousandths, subtractQuantities, totalQuantity } from '../../common/quantities';
import { listSpentPieces } from '../loyalty';
import { orderLineKey } from '../options';
import { type Order, type OrderLine, listRefundedLines } from '../orders';
import { isFromGiftCard, listRefundableReceipts, listStandingReceipts } from '../payments';
import { quantityLeft } from '../pricing';
import { isWorkingDay } from '../shipping';
import type { Shop } from '../shop';
import { listCases } from './register';
import type { Pieces, Withdrawal } from './types';

/** Consumer protection act 108/2024 § 20; Czech civil code § 1829. */
const WITHDRAWAL_DAYS = 14;

/** Null until the goods have arrived, because the period runs from their receipt. */
export function lastWithdrawalDay(order: Order): Day | null {
  if (order.delivered_at === null) return null;
  let day = addDays(dayOf(order.delivered_at), WITHDRAWAL_DAYS);
  while (!isWorkingDay(day, order.delivery_address.country)) day = addDays(day, 1);
  return day;
}

export function isPastWithdrawalPeriod({ clock }: Shop, order: Order): boolean {
  const lastDay = lastWithdrawalDay(order);
  return lastDay !== null && dayOf(clock.now()) > lastDay;
}

/** What has not been credited yet. */
export async function listKeptPieces(shop: Shop, order: Order): Promise<Pieces[]> {
  const refunded = await listRefundedLines(shop, order.id);
  return order.lines
    .filter((line) => line.kind !== 'shipping' && line.kind !== 'alignment')
    .map((line) => ({
      id: line.id,
      name: nameWithOptions(line),
      quantity: quantityLeft(line, refunded),
      ...namedUnit(line.sold_by),
    }))
    .filter((line) => line.quantity > 0);
}

export interface WithdrawnPieces extends Pieces {
  /** What its line held when the buyer withdrew. */
  ordered: number;
}

/** By the order's present lines, since a correction gives every line a new id. */
export async function listWithdrawnPieces(
  { db }: Shop,
  order: Order,
  withdrawals: Withdrawal[],
): Promise<WithdrawnPieces[]> {
  const items = withdrawals.flatMap((withdrawal) => withdrawal.items);
  if (items.length === 0) return [];
  const everOrdered = await db('order_lines').where({ order_id: order.id }).select();
  return items.flatMap((item) => {
    const then = everOrdered.find((line) => line.id === item.id);
    const isSame = (line: OrderLine): boolean =>
      line.kind === then?.kind &&
      orderLineKey(line) === orderLineKey(then) &&
      (line.product_id !== null || line.name === then.name);
    const now = order.lines.find((line) => line.id === item.id) ?? order.lines.find(isSame);
    if (!then || !now) return [];
    const quantity = Math.min(item.quantity, now.quantity);
    return [{ ...item, id: now.id, quantity, ordered: fromThousandths(then.quantity) }];
  });
}

/** What is not excluded, credited, named in a withdrawal that waits for staff, or a spent coupon. */
export async function listWithdrawablePieces(shop: Shop, order: Order): Promise<Pieces[]> {
  const withdrawals = await listCases(shop, 'withdrawals', [order.id]);
  const open = withdrawals.filter((each) => each.outcome === null);
  const waiting = await listWithdrawnPieces(shop, order, open);
  const waitingOf = (id: number): number => totalQuantity(waiting.filter((item) => item.id === id));
  const spent = await listSpentPieces(shop, order);
  const spentOf = (id: number): number => spent.find((item) => item.id === id)?.quantity ?? 0;
  const excludedIds = order.lines.filter((line) => line.no_withdrawal).map((line) => line.id);
  return (await listKeptPieces(shop, order))
    .filter((line) => !excludedIds.includes(line.id))
    .map((line) => ({
      ...line,
      quantity: subtractQuantities(line.quantity, waitingOf(line.id), spentOf(line.id)),
    }))
    .filter((line) => line.quantity > 0);
}

/** Only a gateway sends money back by itself. A parcel sent unpaid is paid in cash or by transfer. */
export async function needsIban(shop: Shop, order: Order): Promise<boolean> {
  const receipts = await listStandingReceipts(shop, order.id);
  if (receipts.every(isFromGiftCard)) return order.total > order.paid && order.sent_at !== null;
  return receipts.length > (await listRefundableReceipts(shop, order.id)).length;
}
