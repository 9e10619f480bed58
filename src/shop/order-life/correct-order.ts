import { MOST_PER_LINE } from '../../common/cart-json';
import { dayOf } from '../../common/dates';
import { unique } from '../../common/lists';
import { conflict, invalid } from '../../common/refusal';
import { MOST_LINES } from '../cart';
import { issueCreditNote, issueInvoice } from '../invoices';
import { type WantedLine, lineKey, orderLineKey, wantedLineOf } from '../options';
import {
  type NewOrderLine,
  type Order,
  type OrderContact,
  addRevision,
  contactOf,
  isBeforeDispatch,
  listRefundedLines,
  moveOrder,
  recordOrderEvent,
  reviseLines,
  wrongState,
} from '../orders';
import { oweRefund } from '../payments';
import { chooseEverything, priceRefund } from '../pricing';
import { freezeCommissions } from '../sellers';
import type { Shop } from '../shop';
import { changeOrder, queueOrderMail } from './change-order';
import { restock, uncountSales } from './move-goods';

export interface Correction {
  /** Already checked and normalised, as at checkout. What is left out stays. */
  contact?: Partial<OrderContact>;
  /** All the goods that the order is to hold. A quantity of 0 removes one. */
  items?: WantedLine[];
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

/** Undefined when they are what the order already holds. */
function changedItems(order: Order, given: WantedLine[] | undefined): WantedLine[] | undefined {
  if (!given) return undefined;
  const items = given.filter((item) => item.quantity !== 0);
  const isSound = ({ quantity }: WantedLine): boolean => quantity > 0 && quantity <= MOST_PER_LINE;
  const count = unique(items.map(lineKey)).length;
  if (count === 0 || count > MOST_LINES || count < items.length || !items.every(isSound)) {
    throw invalid('items', 'order-life.items');
  }
  const goods = order.lines.filter((line) => line.kind === 'goods');
  const isHeld = (item: WantedLine): boolean =>
    goods.some((line) => orderLineKey(line) === lineKey(item) && line.quantity === item.quantity);
  return goods.length === count && items.every(isHeld) ? undefined : items;
}

function isSameContact(one: OrderContact, other: OrderContact): boolean {
  const keys = [...Object.keys(other), ...Object.keys(other.delivery), 'companyTaxNumber'];
  return JSON.stringify(one, keys) === JSON.stringify(other, keys);
}

async function checkCorrectable(shop: Shop, order: Order, contact: OrderContact): Promise<void> {
  if (!isBeforeDispatch(order)) throw wrongState(order);
  if ((await listRefundedLines(shop, order.id)).length > 0) {
    throw conflict('partly_refunded', 'order-life.partlyRefunded');
  }
  if (contact.delivery.country !== order.delivery_address.country) {
    throw invalid('country', 'order-life.country');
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

/** Changes the addresses or the goods before dispatch. The difference is due or owed back. */
export async function correctOrder(
  shop: Shop,
  orderId: number,
  correction: Correction,
): Promise<Order> {
  const { iban, staffId, withoutLines = [] } = correction;
  return changeOrder(shop, orderId, async (shop, before) => {
    const given = Object.entries(correction.contact ?? {}).filter(([, part]) => part !== undefined);
    const contact: OrderContact = { ...contactOf(before), ...Object.fromEntries(given) };
    const changed = changedItems(before, correction.items);
    const items = withoutLines.length > 0 ? (changed ?? goodsOf(before)) : changed;
    if (!items && isSameContact(contact, contactOf(before))) return undefined;
    if ((correction.revision ?? before.revision) !== before.revision) {
      throw conflict('order_changed', 'order-life.changed');
    }
    await checkCorrectable(shop, before, contact);

    const lines = before.lines.filter((line) => !withoutLines.includes(line.id));
    const revised = items && (await reviseLines(shop, { ...before, lines }, items));
    if (revised) {
      revised.lines = await freezeCommissions(shop, revised.lines, before.currency, before.lines);
      await moveDifference(shop, before, revised.lines);
    }
    const after = await addRevision(shop, before, contact, revised);
    const details = { revision: after.revision, from: before.total, to: after.total };
    await recordOrderEvent(shop, orderId, 'corrected', details, staffId);
    await replaceInvoice(shop, before, after);

    const atMost = before.total - after.total;
    const owed = await oweRefund(shop, after, { reason: 'correction', atMost, iban, staffId });
    await queueOrderMail(shop, orderId, 'corrected', owed.refundIds[0]);
    const needsRepacking = revised && before.fulfilment === 'packed';
    return needsRepacking ? moveOrder(shop, owed.order, 'waiting', { staffId }) : owed.order;
  });
}
