import { randomUUID } from 'node:crypto';
import { recordPayment, refundOrder } from '../../src/shop/order-life';

export async function pay(shop, { id, total, currency }, amount = total) {
  const transfer = { source: 'bank', externalId: randomUUID(), amount, currency };
  return recordPayment(await shop.open(), id, transfer);
}

/** Takes back one piece of the order's first line. */
export async function refundPiece(shop, order, choice = {}) {
  const quantities = { [order.lines[0].id]: 1 };
  const refund = { key: randomUUID(), restock: false, quantities, ...choice };
  return refundOrder(await shop.open(), order.id, refund);
}
