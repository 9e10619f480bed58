import { randomUUID } from 'node:crypto';
import { offerItemId } from '../../src/common/loyalty';
import {
  dispatchOrder,
  markDelivered,
  recordPayment,
  refundOrder,
} from '../../src/shop/order-life';
import { adjustPoints, saveCouponOffer } from '../../src/shop/loyalty';
import { signedIn } from '../support/accounts';

export async function givePoints(shop, { accountId }, value) {
  return adjustPoints(await shop.open(), accountId, { value, note: 'Súťaž' });
}

export async function customerWith(shop, points, options = {}) {
  const customer = await signedIn(shop, options);
  if (points) await givePoints(shop, customer, points);
  return customer;
}

export async function balanceOf(customer) {
  return (await customer.get('/api/consumer/point/count')).json.count;
}

export async function historyOf(customer) {
  return (await customer.get('/api/consumer/point/history')).json.items;
}

export function claim(customer, itemId, fields = {}) {
  return customer.post(`/api/consumer/point/${itemId}/buy`, fields);
}

/** An offer of 5 € off for points, or free. Returns the id under which it is claimed. */
export async function addOffer(shop, points, terms = {}) {
  const mode = { obtain_mode: points ? 'points' : 'free', points_price: points };
  return offerItemId(
    await saveCouponOffer(await shop.open(), { type: 1, value: 500, ...mode, ...terms }),
  );
}

export async function pay(shop, { id, total: amount, currency }) {
  const transfer = { source: 'manual', externalId: randomUUID(), amount, currency };
  await recordPayment(await shop.open(), id, transfer);
}

export async function deliver(shop, order) {
  await dispatchOrder(await shop.open(), order.id);
  await markDelivered(await shop.open(), order.id);
}

/** Takes back pieces of the order's first line. */
export async function refund(shop, order, pieces) {
  const quantities = { [order.lines[0].id]: pieces };
  await refundOrder(await shop.open(), order.id, { quantities, key: randomUUID(), restock: true });
}
