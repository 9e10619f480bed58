import { DAY, HOUR, MINUTE, addDays, dayOf } from '../../common/dates';
import { COMPANY, PAYMENT } from '../../common/delivery';
import { groupBy } from '../../common/lists';
import { isByThePiece } from '../../common/measures';
import { multiplyQuantities, totalQuantity } from '../../common/quantities';
import { missingChoice } from '../../shop/cart';
import { type Offer, loadOffers, moveStock, viewerOf } from '../../shop/catalog';
import {
  cancelOrder,
  dispatchOrder,
  markDelivered,
  markPacked,
  placeOrder,
  quotePhoneOrder,
  recordPayment,
  refundOrder,
  returnParcel,
  settleRefund,
} from '../../shop/order-life';
import { saveExchangeRate } from '../../shop/invoices';
import type { Order } from '../../shop/orders';
import { listRefunds } from '../../shop/payments';
import { branchIdOf, selectBranches } from '../../shop/shipping';
import type { Shop } from '../../shop/shop';
import { planOrdersOnInvoice } from './credit';
import { planCustomerOrders } from './customer';
import { type Demo, type Moment, daysAgo } from './demo';
import { HISTORY_DAYS, type OrderPlan, planOrders } from './order-plans';
import { planSellerSales } from './sellers';

type Step = (shop: Shop, order: Order) => Promise<unknown>;

const AMPLE_STOCK = 10;
const IBAN = 'SK4900000000000000000019';

async function listSellable(shop: Shop, demo: Demo): Promise<Offer[]> {
  const offers = await loadOffers(shop, viewerOf('sk'), [...demo.products.values()]);
  return offers.filter(
    ({ isPurchasable, type, stock, cartLimit, leadDays, sold }) =>
      isPurchasable &&
      type !== 'attachment' &&
      (stock ?? AMPLE_STOCK) >= AMPLE_STOCK &&
      isByThePiece(sold) &&
      cartLimit === null &&
      leadDays === 0,
  );
}

/** What the history sells is received first, so today's shelves stay as full as they were. */
async function receiveGoods(shop: Shop, offers: Offer[], plans: OrderPlan[]): Promise<void> {
  const used = plans
    .flatMap((plan) => plan.items)
    .flatMap(({ id, quantity }) =>
      (offers.find((offer) => offer.id === id)?.stockUse ?? []).map((part) => ({
        id: part.id,
        quantity: multiplyQuantities(part.quantity, quantity),
      })),
    );
  const receipts = [...groupBy(used, (part) => part.id)].map(([id, parts]) => ({
    id,
    quantity: totalQuantity(parts),
  }));
  await moveStock(shop, receipts, { reason: 'receipt' });
}

async function place(shop: Shop, plan: OrderPlan): Promise<Order> {
  const { country, town } = plan.buyer.delivery;
  const where = { company: plan.company, country, city: town };
  const [branch] = await selectBranches(shop, where).limit(1);
  const [voucherId] = plan.hasVoucher
    ? await shop.db('vouchers').where({ code: 'JARMOK10' }).pluck('id')
    : [];
  const choices = { ...plan, country, voucherId, point: branch && branchIdOf(branch) };
  for (const fallback of [{}, { company: COMPANY.courier }]) {
    const quote = await quotePhoneOrder(shop, { ...choices, ...fallback });
    if (!missingChoice(quote)) return placeOrder(shop, quote, plan.buyer, plan.source);
  }
  const usual = { company: COMPANY.courier, payment: PAYMENT.cashOnDelivery };
  return placeOrder(
    shop,
    await quotePhoneOrder(shop, { ...choices, ...usual }),
    plan.buyer,
    plan.source,
  );
}

/** Pays only an order that was placed with this method. */
function pay(method: number, source: string, difference = 0): Step {
  return async (shop, { id, number, total, currency, payment }) => {
    if (payment !== method) return;
    const amount = total + difference;
    await recordPayment(shop, id, { source, externalId: `history-${number}`, amount, currency });
  };
}

const send: Step = (shop, { id, number }) =>
  dispatchOrder(shop, id, { trackingNumber: `DEMO${number}` });

const refundOnePiece: Step = (shop, { id, lines }) => {
  const quantities = Object.fromEntries(lines.slice(0, 1).map((line) => [line.id, 1]));
  return refundOrder(shop, id, { key: 'history', quantities, restock: true, iban: IBAN });
};

const payRefunds: Step = async (shop, { id }) => {
  for (const refund of await listRefunds(shop, id)) {
    await settleRefund(shop, id, { refundId: refund.id });
  }
};

/** Each step with its delay after the order was placed. */
function lifeOf({ twist, isRecent }: OrderPlan, index: number): [number, Step][] {
  if (twist === 'unpaid') return [];
  if (twist === 'cancelled') return [[2 * DAY, (shop, { id }) => cancelOrder(shop, id)]];
  const difference = (twist === 'excess' ? 500 : 0) - (twist === 'short' ? 200 : 0);
  const life: [number, Step][] = [
    [2 * MINUTE, pay(PAYMENT.online, 'demo')],
    [20 * MINUTE, pay(PAYMENT.transfer, 'bank', difference)],
  ];
  if (isRecent && index % 10 === 6) life.push([HOUR, (shop, { id }) => markPacked(shop, id)]);
  if (isRecent) return life;
  life.push([22 * HOUR, send]);
  if (twist === 'uncollected')
    return [...life, [9 * DAY, (shop, { id }) => returnParcel(shop, id)]];
  life.push([4 * DAY, (shop, { id }) => markDelivered(shop, id)]);
  life.push([6 * DAY, pay(PAYMENT.cashOnDelivery, 'cod')]);
  if (twist === 'refund') life.push([7 * DAY, refundOnePiece], [16 * DAY, payRefunds]);
  return life;
}

function momentsOf(plan: OrderPlan, index: number): Moment[] {
  let order: Order;
  const later = lifeOf(plan, index).map(([delay, step]): Moment => ({
    at: plan.at + delay,
    happen: (shop) => step(shop, order),
  }));
  return [{ at: plan.at, happen: async (shop) => (order = await place(shop, plan)) }, ...later];
}

/** Everything happens in the order of time, so that numbers rise with dates. */
async function play(shop: Shop, moments: Moment[]): Promise<void> {
  for (const moment of moments.sort((one, other) => one.at - other.at)) {
    if (moment.at > shop.clock.now()) return;
    await moment.happen({ ...shop, clock: { now: () => moment.at } });
  }
}

export async function addOrderHistory(shop: Shop, demo: Demo): Promise<void> {
  const earlierJobs = await shop.db('jobs').pluck('id');
  for (let age = 0; age <= HISTORY_DAYS + 1; age += 1) {
    const day = addDays(dayOf(shop.clock.now()), -age);
    await saveExchangeRate(shop, { day, rate: shop.settings['prices.czk_rate'] });
  }
  const offers = await listSellable(shop, demo);
  const ids = offers.map((offer) => offer.id);
  const plans = planOrders(shop.clock.now(), ids);
  await receiveGoods(daysAgo(shop, HISTORY_DAYS), offers, plans);
  const now = shop.clock.now();
  await play(shop, [
    ...plans.flatMap(momentsOf),
    ...planCustomerOrders(now, demo),
    ...planOrdersOnInvoice(now, demo),
    ...planSellerSales(now, demo),
  ]);
  // Nobody is to get mail about the past.
  await shop.db('jobs').whereNotIn('id', earlierJobs).delete();
}
