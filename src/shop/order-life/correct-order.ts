import { isDeepStrictEqual } from 'node:util';
import { MOST_PER_LINE } from '../../common/cart-json';
import { dayOf } from '../../common/dates';
import { PAYMENT, paysLater } from '../../common/delivery';
import { unique } from '../../common/lists';
import { conflict, invalid } from '../../common/refusal';
import { MOST_LINES } from '../cart';
import { issueCreditNote, issueInvoice } from '../invoices';
import { type WantedLine, lineKey, orderLineKey, wantedLineOf } from '../options';
import {
  type DeliveryChange,
  type LineChanges,
  type NewOrderLine,
  type Order,
  type OrderContact,
  type PricedItem,
  addRevision,
  contactOf,
  extrasOf,
  isBeforeDispatch,
  listRefundedLines,
  postageOf,
  recordOrderEvent,
  reviseDelivery,
  reviseLines,
  setPickupPoint,
  updateOrder,
  wrongState,
} from '../orders';
import { closeProblems, oweRefund } from '../payments';
import { chooseEverything, priceRefund } from '../pricing';
import { freezeCommissions } from '../sellers';
import type { Shop } from '../shop';
import { changeOrder, queueOrderMail } from './change-order';
import { describeCorrection } from './describe-correction';
import { grantCredit, takesMoreCredit } from './grant-credit';
import { restock, uncountSales } from './move-goods';
import { checkReachable } from './reachable';
import { repack } from './repack';

export interface Correction extends LineChanges {
  /** Already checked and normalised, as at checkout. What is left out stays. */
  contact?: Partial<OrderContact>;
  /** Services and gifts to leave out, by line id. */
  withoutLines?: number[];
  /** The revision that the operator saw; a correction of an older one is refused. */
  revision?: number;
  iban?: string;
  staffId?: number;
}

export function goodsOf(order: Pick<Order, 'lines'>): WantedLine[] {
  return order.lines
    .filter((line) => line.kind === 'goods' && line.product_id !== null)
    .map(wantedLineOf);
}

/** Undefined when they are what the order already holds. A quantity of 0 removes one. */
function changedItems(order: Order, given: PricedItem[] | undefined): PricedItem[] | undefined {
  if (!given) return undefined;
  const items = given.filter((item) => item.quantity !== 0);
  const isSound = ({ quantity }: WantedLine): boolean => quantity > 0 && quantity <= MOST_PER_LINE;
  const count = unique(items.map(lineKey)).length;
  if (count === 0 || count > MOST_LINES || count < items.length || !items.every(isSound)) {
    throw invalid('items', 'order-life.items');
  }
  const goods = order.lines.filter((line) => line.kind === 'goods');
  const isHeld = (item: PricedItem): boolean =>
    goods.some(
      (line) =>
        orderLineKey(line) === lineKey(item) &&
        line.quantity === item.quantity &&
        line.unit_price === (item.price ?? line.unit_price),
    );
  return goods.length === count && items.every(isHeld) ? undefined : items;
}

async function changesDelivery(shop: Shop, order: Order, change: DeliveryChange): Promise<boolean> {
  const { company = order.company, payment = order.payment, price = postageOf(order) } = change;
  if (company !== order.company || payment !== order.payment || price !== postageOf(order))
    return true;
  if (!change.point) return false;
  const { pickup_point: point } = await reviseDelivery(shop, order, { point: change.point });
  return point?.code !== order.pickup_point?.code;
}

/** Only what differs from the order, so that a form sent untouched or twice changes nothing. */
async function changesOf(shop: Shop, order: Order, correction: Correction): Promise<LineChanges> {
  const { extras, discount, delivery, withoutLines = [] } = correction;
  const items = changedItems(order, correction.items);
  return {
    items: withoutLines.length > 0 ? (items ?? goodsOf(order)) : items,
    extras: isDeepStrictEqual(extras, extrasOf(order)) ? undefined : extras,
    discount: isDeepStrictEqual(discount, order.staff_discount_terms) ? undefined : discount,
    delivery: delivery && (await changesDelivery(shop, order, delivery)) ? delivery : undefined,
  };
}

function isSameContact(one: OrderContact, other: OrderContact): boolean {
  const keys = [...Object.keys(other), ...Object.keys(other.delivery), 'companyTaxNumber'];
  return JSON.stringify(one, keys) === JSON.stringify(other, keys);
}

function checkCorrectable(order: Order, contact: OrderContact, revision = order.revision): void {
  if (revision !== order.revision) throw conflict('order_changed', 'order-life.changed');
  if (!isBeforeDispatch(order)) throw wrongState(order);
  if (contact.delivery.country !== order.delivery_address.country) {
    throw invalid('country', 'order-life.country');
  }
  // Its invoice names the number that was confirmed, whatever the address says.
  const number = order.vat_proof?.vatNumber;
  if (number && ![number, order.billing_address.companyVat].includes(contact.billing.companyVat)) {
    throw invalid('exempt_buyer', { key: 'admin-orders.edit.exemptBuyer', values: { number } });
  }
}

async function moveDifference(shop: Shop, order: Order, lines: NewOrderLine[]): Promise<void> {
  const hasParcel = lines.some((line) => line.kind === 'goods' && !line.is_download);
  if (hasParcel !== (order.company !== null)) throw invalid('parcel', 'order-life.parcelChange');
  const returned = [
    ...order.lines,
    ...lines.map((line) => ({ ...line, quantity: -line.quantity })),
  ];
  await restock(shop, returned, { reason: 'order', orderId: order.id });
  await uncountSales(shop, returned);
}

/** The new invoice keeps the tax point, so what did not change cancels out in the VAT return. */
async function replaceInvoice(shop: Shop, before: Order, after: Order): Promise<void> {
  if (before.first_paid_at === null) return;
  const whole = priceRefund(before.lines, [], chooseEverything(before.lines));
  await issueCreditNote(shop, before, whole.lines, 'correction');
  await issueInvoice(shop, after, dayOf(before.first_paid_at));
}

async function noteDelivery(
  shop: Shop,
  before: Order,
  after: Order,
  staffId?: number,
): Promise<Order> {
  const { id, company, company_name: name, pickup_point: point, payment } = after;
  if (company !== before.company || point?.code !== before.pickup_point?.code) {
    const text = point && `${point.name}, ${point.city}`;
    await recordOrderEvent(shop, id, 'delivery_changed', { company, name, text }, staffId);
  }
  if (payment === before.payment) return after;
  // The buyer would pay twice: once the debit or the loan is confirmed, and once in the new way.
  if (await shop.db('payment_attempts').where({ order_id: id, state: 'processing' }).first('id')) {
    throw conflict('payment_processing', 'order-life.paymentUnderWay');
  }
  await recordOrderEvent(shop, id, 'payment_changed', { payment }, staffId);
  await closeProblems(shop, id, paysLater(after) ? ['overdue', 'short'] : ['overdue']);
  return updateOrder(shop, after, {
    reminded_at: null,
    ...(payment !== PAYMENT.invoice && { due_days: null }),
  });
}

/** A refund belongs to the lines of its revision, so they stay, and only the pickup point moves. */
async function moveRefundedOrder(
  shop: Shop,
  before: Order,
  { delivery, ...others }: LineChanges & { contact?: OrderContact },
  staffId?: number,
): Promise<Order> {
  const moved = delivery && (await reviseDelivery(shop, before, delivery));
  const isPointOnly =
    Object.values(others).every((change) => change === undefined) &&
    (['company', 'payment', 'shipping'] as const).every((name) => moved?.[name] === before[name]);
  if (!moved || !isPointOnly) throw conflict('partly_refunded', 'order-life.partlyRefunded');
  const after = await setPickupPoint(shop, before, moved.pickup_point);
  await noteDelivery(shop, before, after, staffId);
  await queueOrderMail(shop, after.id, 'corrected');
  return repack(shop, after, staffId);
}

/** Changes an order before dispatch. The difference is due or owed back. */
export async function correctOrder(
  shop: Shop,
  orderId: number,
  correction: Correction,
): Promise<Order> {
  const { iban, staffId, withoutLines = [] } = correction;
  return changeOrder(shop, orderId, async (shop, before) => {
    const given = Object.entries(correction.contact ?? {}).filter(([, part]) => part !== undefined);
    const contact: OrderContact = { ...contactOf(before), ...Object.fromEntries(given) };
    const changes = await changesOf(shop, before, correction);
    const isRepriced = Object.values(changes).some((change) => change !== undefined);
    const isReaddressed = !isSameContact(contact, contactOf(before));
    if (!isRepriced && !isReaddressed) return undefined;
    checkCorrectable(before, contact, correction.revision);
    if ((await listRefundedLines(shop, orderId)).length > 0) {
      return moveRefundedOrder(
        shop,
        before,
        { ...changes, ...(isReaddressed && { contact }) },
        staffId,
      );
    }

    const lines = before.lines.filter((line) => !withoutLines.includes(line.id));
    const revised = isRepriced ? await reviseLines(shop, { ...before, lines }, changes) : undefined;
    if (revised) {
      revised.lines = await freezeCommissions(shop, revised.lines, before.currency, before.lines);
      await moveDifference(shop, before, revised.lines);
    }
    const added = await addRevision(shop, before, contact, revised);
    checkReachable(added);
    // The new invoice needs the days to pay.
    const granted = takesMoreCredit(before, added) ? await grantCredit(shop, added) : added;
    const text = describeCorrection(before, added);
    const details = { revision: added.revision, from: before.total, to: added.total, text };
    await recordOrderEvent(shop, orderId, 'corrected', details, staffId);
    const after = await noteDelivery(shop, before, granted, staffId);
    await replaceInvoice(shop, before, after);

    const atMost = before.total - after.total;
    const owed = await oweRefund(shop, after, { reason: 'correction', atMost, iban, staffId });
    await queueOrderMail(shop, orderId, 'corrected', owed.refundIds[0]);
    return revised ? repack(shop, owed.order, staffId) : owed.order;
  });
}
