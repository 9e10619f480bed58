import { fromEuros, type Discount } from '../pricing';
import { VOUCHER_TYPE, findVoucher } from '../promotions';
import type { Shop } from '../shop';
import { addToBalances } from './balances';
import { lockOrder } from './find-order';
import { buyerColumns, insertOrderLines } from './insert-order';
import { type RevisedLines, copyLine } from './revise-lines';
import type { Buyer, Order, VoucherTerms } from './types';

export type OrderContact = Omit<Buyer, 'heurekaConsent' | 'digitalConsent'>;

export function contactOf(order: Order): OrderContact {
  const { email, phone, note } = order;
  return { email, phone, note, delivery: order.delivery_address, billing: order.billing_address };
}

/** A voucher can be edited later, and a correction must use the one that the buyer had. */
export async function freezeVoucherTerms(shop: Shop, order: Order): Promise<void> {
  const voucher = order.voucher_id === null ? undefined : await findVoucher(shop, order.voucher_id);
  if (voucher?.type !== VOUCHER_TYPE.amount && voucher?.type !== VOUCHER_TYPE.percent) return;
  const { value, category_ids, product_ids } = voucher;
  const discount: Discount =
    voucher.type === VOUCHER_TYPE.amount
      ? { kind: 'amount', amount: fromEuros(shop.settings, value, order.currency) }
      : { kind: 'percent', percent: value / 100 };
  const terms: VoucherTerms = { discount, category_ids, product_ids };
  await shop
    .db('orders')
    .where({ id: order.id })
    .update({ voucher_terms: JSON.stringify(terms) });
}

function storedColumns({ columns }: RevisedLines): object {
  const { pickup_point: point, staff_discount_terms: terms } = columns;
  return {
    ...columns,
    pickup_point: point && JSON.stringify(point),
    staff_discount_terms: terms && JSON.stringify(terms),
  };
}

/** Another point of the same carrier changes no line of a locked order. */
export async function setPickupPoint(
  { db }: Shop,
  order: Order,
  point: Order['pickup_point'],
): Promise<Order> {
  await db('orders')
    .where({ id: order.id })
    .update({ pickup_point: JSON.stringify(point) });
  return { ...order, pickup_point: point };
}

/** Makes a locked order one of downloads only. */
export async function dropParcel({ db }: Shop, order: Order): Promise<Order> {
  const columns = {
    ...{ company: null, company_name: '', pickup_point: null, weight_grams: 0 },
    ...{ promised_send_day: null, promised_delivery_day: null, fulfilment: 'waiting' as const },
  };
  await db('orders').where({ id: order.id }).update(columns);
  return { ...order, ...columns };
}

/** Adds the next revision of a locked order. Without revised lines it copies the present ones. */
export async function addRevision(
  shop: Shop,
  order: Order,
  contact: OrderContact,
  revised?: RevisedLines,
): Promise<Order> {
  const revision = order.revision + 1;
  await insertOrderLines(shop, order.id, revision, revised?.lines ?? order.lines.map(copyLine));
  await shop
    .db('orders')
    .where({ id: order.id })
    .update({ ...buyerColumns(contact), ...(revised && storedColumns(revised)), revision });
  return addToBalances(shop, await lockOrder(shop, order.id), {});
}
