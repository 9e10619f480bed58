import { quantityPhrase } from '../../common/measure-phrases';
import { fitsUnit } from '../../common/measures';
import { conflict, invalid } from '../../common/refusal';
import {
  type Order,
  type OrderLine,
  cashWithCarrier,
  dropParcel,
  hasCredit,
  isBeforeDispatch,
  isInvoiced,
  listRefundedLines,
  moveOrder,
  wrongState,
} from '../orders';
import { oweRefund } from '../payments';
import { type RefundChoice, type RefundedLine, priceRefund, quantityLeft } from '../pricing';
import type { Shop } from '../shop';
import { changeOrder } from './change-order';
import { afterDebtLowered } from './lower-debt';
import { type Credit, chooseReturnable, creditOrder, unwindOrder } from './credit-order';
import { repack } from './repack';

/** `key` is made with the form, so that a form sent twice refunds once. */
export type OrderRefund = RefundChoice & Omit<Credit, 'reason'>;

export function checkQuantities(order: Order, earlier: RefundedLine[], choice: RefundChoice): void {
  for (const [id, quantity] of Object.entries(choice.quantities)) {
    const line = order.lines.find((each) => each.id === Number(id) && each.kind !== 'alignment');
    if (!line) throw conflict('order_changed', 'order-life.changed');
    const left = quantityLeft(line, earlier);
    if (!fitsUnit(quantity, line.sold_by) || quantity < 0 || quantity > left) {
      const wording = { unit: line.sold_by, language: order.language };
      const fault = quantityPhrase(
        'order-life.refundQuantity',
        wording,
        { left },
        { name: line.name },
      );
      throw invalid('refund_quantity', fault);
    }
  }
}

async function takesAllGoods(shop: Shop, order: Order, choice: RefundChoice): Promise<boolean> {
  const { quantities: returnable } = await chooseReturnable(shop, order);
  const goods = order.lines.filter((line) => line.kind === 'goods');
  return goods.every(({ id }) => (choice.quantities[id] ?? 0) === returnable[id]);
}

function isInParcel(line: OrderLine): boolean {
  return line.kind !== 'alignment' && !line.is_download;
}

function emptiesParcel(order: Order, earlier: RefundedLine[], choice: RefundChoice): boolean {
  if (order.company === null || !isBeforeDispatch(order)) return false;
  return order.lines
    .filter((line) => line.kind === 'goods' && isInParcel(line))
    .every((line) => (choice.quantities[line.id] ?? 0) === quantityLeft(line, earlier));
}

/** Its postage, gifts and services go with the last of its goods. */
function withWholeParcel(order: Order, { quantities }: RefundChoice): RefundChoice {
  const parcel = order.lines.filter(isInParcel).map((line) => [line.id, line.quantity] as const);
  return { quantities: { ...quantities, ...Object.fromEntries(parcel) }, shipping: true };
}

/** What is left is an order of downloads, which are delivered once they are paid. */
async function leaveDownloads(shop: Shop, order: Order, staffId?: number): Promise<Order> {
  const left = await repack(shop, await dropParcel(shop, order), staffId);
  return left.paid_at === null ? left : moveOrder(shop, left, 'delivered', { staffId });
}

/** Credits the chosen pieces and owes their price back. All the goods, before dispatch, cancel it. */
export async function refundOrder(
  shop: Shop,
  orderId: number,
  { quantities, shipping, ...request }: OrderRefund,
): Promise<Order> {
  const credit: Credit = { ...request, key: `refund ${request.key}`, reason: 'refund' };
  return changeOrder(shop, orderId, async (shop, order) => {
    if (await hasCredit(shop, orderId, credit.key)) return undefined;
    if (order.state === 'cancelled') throw wrongState(order);
    if (!isInvoiced(order)) throw conflict('not_invoiced', 'order-life.notInvoiced');
    const earlier = await listRefundedLines(shop, orderId);
    checkQuantities(order, earlier, { quantities });
    const isEmptied = emptiesParcel(order, earlier, { quantities });
    const choice = isEmptied ? withWholeParcel(order, { quantities }) : { quantities, shipping };
    const refund = priceRefund(order.lines, earlier, choice);
    if (refund.lines.length === 0) throw invalid('nothing_chosen', 'order-life.nothingChosen');
    if (isBeforeDispatch(order) && (await takesAllGoods(shop, order, { quantities }))) {
      return unwindOrder(shop, order, credit);
    }

    const credited = await creditOrder(shop, order, refund, credit);
    const limits = { atMost: refund.amount, withCarrier: cashWithCarrier(order) };
    const refunded = await oweRefund(shop, credited, { ...credit, ...limits });
    const owed =
      refunded.refundIds.length > 0
        ? refunded.order
        : await afterDebtLowered(shop, refunded.order, credit);
    if (isEmptied) return leaveDownloads(shop, owed, credit.staffId);
    const needsRepacking = order.fulfilment === 'packed' && Object.values(quantities).some(Boolean);
    return needsRepacking ? moveOrder(shop, owed, 'waiting', { staffId: credit.staffId }) : owed;
  });
}
