import { addDays, dayOf, fromWallClock } from '../../common/dates';
import { PAYMENT } from '../../common/delivery';
import { GIFT_CARD_SOURCE } from '../../common/gift-cards';
import { found } from '../../common/refusal';
import { queueJob } from '../../platform/jobs';
import { type CardPayment, spendGiftCard } from '../gift-cards';
import { type Order, addToBalances, freezeVoucherTerms } from '../orders';
import type { Shop } from '../shop';
import { changeOrder, queueOrderMail } from './change-order';
import { grantCredit } from './grant-credit';
import { bookReceipt } from './record-payment';

const DIGEST_TIME = '06:00';

/** A day's first order queues its digest, so a day without orders has none. */
async function queueNewOrderNotice(shop: Shop, order: Order): Promise<void> {
  const way = shop.settings['mail.new_orders'];
  if (way === 'each') await queueJob(shop, 'orders.notice', { orderId: order.id });
  if (way !== 'daily') return;
  const day = dayOf(order.created_at);
  const runAt = fromWallClock(`${addDays(day, 1)}T${DIGEST_TIME}`);
  await queueJob(shop, 'orders.digest', { day }, { runAt, uniqueKey: `orders.digest ${day}` });
}

async function payByCard(shop: Shop, order: Order, payment: CardPayment): Promise<Order> {
  await spendGiftCard(shop, payment, order);
  const booked = await bookReceipt(shop, order, {
    source: GIFT_CARD_SOURCE,
    externalId: `card-${payment.card.id}-order-${order.number}`,
    amount: payment.amount,
    currency: order.currency,
  });
  return found(booked).order;
}

/** What follows from a new order, in the transaction that places it. A total of zero is paid. */
export async function afterOrderPlaced(
  shop: Shop,
  orderId: number,
  giftCard?: CardPayment,
): Promise<Order> {
  return changeOrder(shop, orderId, async (shop, order) => {
    await freezeVoucherTerms(shop, order);
    await queueOrderMail(shop, order.id, 'placed');
    await queueNewOrderNotice(shop, order);
    if (order.heureka_consent) await queueJob(shop, 'heureka.order', { orderId: order.id });
    const balanced = giftCard?.amount
      ? await payByCard(shop, order, giftCard)
      : await addToBalances(shop, order, {});
    return order.payment === PAYMENT.invoice ? grantCredit(shop, balanced) : balanced;
  });
}
