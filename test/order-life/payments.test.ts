import { DAY, HOUR, addDays, dayOf } from '../../src/common/dates';
import {
  cancelOrder,
  correctOrder,
  dispatchOrder,
  markDelivered,
  markPacked,
  refundOrder,
  refundSurplus,
  settleRefund,
} from '../../src/shop/order-life';
import { chaseUnpaidOrders, presumeDeliveries } from '../../src/shop/deadlines/order-deadlines';
import { reversePayment } from '../../src/shop/bank';
import { checkBooks } from '../../src/shop/books';
import { createAccount } from '../../src/shop/customers';
import { hasUnlocked } from '../../src/shop/guides/unlocks';
import { amountDue, listOrderEvents } from '../../src/shop/orders';
import { listPayments, noteStatementCoverage } from '../../src/shop/payments';
import { addAttachment, addGuide, addGuideCategory } from '../guides/fixtures';
import { buy, reload } from '../support/orders';
import { addProduct, stockOf } from '../support/products';
import { useShop } from '../support/shop';
import { SETTINGS, lifeOf, pick, refusal, statesOf } from './life';

const shop = useShop({ settings: SETTINGS });
const { run, order: place, pay, documents, problems, mails, refunds, ...life } = lifeOf(shop);

async function wait(time) {
  shop.clock.advance(time);
  await chaseUnpaidOrders(await shop.open());
  await presumeDeliveries(await shop.open());
}

async function placeByCard(items) {
  const order = await buy(shop, items, { payment: 2 });
  await shop.db('orders').where({ id: order.id }).update({ payment: 10 });
  return order;
}

test('what is left of a partly paid order is collected on delivery in whole coins', async () => {
  const order = await pay(await place(100), { amount: 1002 });
  const collected = await run(correctOrder, order, { delivery: { payment: 1 } });
  expect([collected.total, collected.alignment, amountDue(collected)]).toEqual([10102, 2, 9100]);
  expect(await checkBooks(await shop.open())).toEqual([]);
  const transferred = await run(correctOrder, order, { delivery: { payment: 2 } });
  expect([transferred.total, amountDue(transferred)]).toEqual([10000, 8998]);
});

test('an odd part payment of cash on delivery leaves whole coins, and so does its reversal', async () => {
  const order = await pay(await place(100, { payment: 1 }), { amount: 1002 });
  expect([order.total, order.alignment, amountDue(order)]).toEqual([10102, 2, 9100]);
  expect(await problems(order)).toEqual([['short', 9100]]);
  const [{ id: paymentId }] = await run(listPayments, order);
  const reversed = await run(reversePayment, order, { paymentId });
  expect([reversed.total, amountDue(reversed)]).toEqual([10100, 10100]);
  await pay(order, { amount: 1002 });
  expect(await pay(order, { amount: 9098 })).toMatchObject({ total: 10100, payment_state: 'paid' });
  expect(await checkBooks(await shop.open())).toEqual([]);
});

describe('payments', () => {
  test('a payment reported three times at once counts once, with one invoice and one mail', async () => {
    const order = await place(21.1);
    await Promise.all([1, 2, 3].map(() => pay(order, { source: 'comgate', externalId: 'A1' })));
    expect(await reload(shop, order)).toMatchObject({ paid: 2500, payment_state: 'paid' });
    expect(await documents(order)).toHaveLength(1);
    expect(await mails(order)).toEqual(['placed', 'paid']);
  });

  test('30.00 for an order of 40.00 is flagged until the rest arrives', async () => {
    const order = await place(36.1);
    const short = await pay(order, { amount: 3000 });
    expect([short.payment_state, amountDue(short)]).toEqual(['partly_paid', 1000]);
    expect(await problems(order)).toEqual([['short', 1000]]);
    expect(await documents(order)).toEqual([]);
    await expect(run(dispatchOrder, order)).rejects.toEqual(refusal('unpaid'));

    expect((await pay(order, { amount: 1000 })).payment_state).toBe('paid');
    expect(await problems(order)).toEqual([]);
  });

  test('40.00 CZK for an order of 40.00 EUR is kept and flagged, and pays nothing', async () => {
    const order = await place(36.1);
    expect(await pay(order, { currency: 'CZK' })).toMatchObject({ paid: 0, paid_at: null });
    expect(await problems(order)).toEqual([['wrong_currency', 4000]]);
    expect(await run(listPayments, order)).toMatchObject([{ amount: 4000, currency: 'CZK' }]);
  });

  test.each([0, -5, 1.5, NaN])('an amount of %p is refused', async (amount) => {
    await expect(pay(await place(), { amount })).rejects.toEqual(refusal('amount'));
  });

  test('an order paid twice at once has one invoice, and its excess can be returned', async () => {
    const order = await place();
    await Promise.all([pay(order), pay(order)]);
    expect((await reload(shop, order)).payment_state).toBe('overpaid');
    expect(await problems(order)).toEqual([['excess', 10000]]);

    await Promise.all([run(refundSurplus, order), run(refundSurplus, order)]);
    const [refund, ...others] = await refunds(order);
    const settled = await run(settleRefund, order, { refundId: refund.id });
    expect(settled).toMatchObject({ refunded: 10000, payment_state: 'paid' });
    expect([others, await problems(order)]).toEqual([[], []]);
    expect(await documents(order)).toHaveLength(1);
  });

  test('money after a cancellation is flagged and revives nothing', async () => {
    const order = await place();
    await run(cancelOrder, order);
    expect(statesOf(await pay(order))).toEqual(['cancelled', 'overpaid', 'waiting']);
    expect(await problems(order)).toEqual([['after_cancellation', 10000]]);
    expect(await documents(order)).toEqual([]);
  });

  test('a payment that races a cancellation is either owed back or flagged', async () => {
    for (const order of [await place(), await place(), await place()]) {
      await Promise.all([pay(order), run(cancelOrder, order)]);
      const flagged = (await problems(order))[0]?.[1] ?? 0;
      expect((await reload(shop, order)).refund_due + flagged).toBe(10000);
      expect([[], [10000, -10000]]).toContainEqual(pick(await documents(order), 'total'));
    }
  });

  test('a total of zero is paid at once', async () => {
    const order = await place(100, { voucher: await life.voucher(2, 10000), payment: null });
    expect(statesOf(order)).toEqual(['placed', 'paid', 'waiting']);
    expect(pick(await documents(order), 'total')).toEqual([0]);
  });

  test('Heureka is told only of a buyer who consented', async () => {
    await place();
    const { id } = await place(100, { form: { consentHeureka: 1 } });
    expect(await life.payloads('heureka.order')).toEqual([{ orderId: id }]);
  });
});

describe('fulfilment', () => {
  test('cash on delivery is invoiced at dispatch and completed when the cash arrives', async () => {
    const order = await place(100, { payment: 1 });
    const staffId = await createAccount(await shop.open(), { email: 'packer@shop.test' });
    await expect(run(markDelivered, order)).rejects.toEqual(refusal('wrong_state'));
    for (const flow of [markPacked, dispatchOrder, markDelivered]) {
      const step = () => run(flow, order, { staffId, trackingNumber: ' RR1 ' });
      await Promise.all([step(), step()]);
    }
    await expect(run(cancelOrder, order)).rejects.toEqual(refusal('wrong_state'));
    expect(await reload(shop, order)).toMatchObject({ state: 'placed', tracking_number: 'RR1' });

    const paid = await pay(order, { source: 'cod' });
    expect(statesOf(paid)).toEqual(['completed', 'paid', 'delivered']);
    expect(pick(await documents(order), 'total')).toEqual([10100]);
    expect(await mails(order)).toEqual(['placed', 'sent', 'delivered', 'paid']);
    const byStaff = (await run(listOrderEvents, order)).filter((e) => e.staff_id === staffId);
    expect(pick(byStaff, 'kind')).toEqual(['packed', 'sent', 'delivered']);
  });

  test('a download and its guide open when paid, and close when reversed or refunded', async () => {
    const attachmentId = await addAttachment(shop, 'Strih');
    const fields = { type: 'attachment', attachment_id: attachmentId };
    const product = await addProduct(shop, { fields });
    const guideId = await addGuide(shop, await addGuideCategory(shop, 'Návody'), 'Šál', {
      fields: { obtain_mode: 'purchase', product_id: product },
    });
    const account = await createAccount(await shop.open(), { email: 'reader@shop.test' });
    const form = { consentDigital: 1 };
    const order = await buy(shop, { [product]: 1 }, { company: null, payment: 2, form });
    await shop.db('orders').where({ id: order.id }).update({ account_id: account });
    const unlocked = async () => [
      await hasUnlocked(await shop.open(), account, { guideId }),
      await hasUnlocked(await shop.open(), account, { attachmentId }),
    ];

    await pay(order, { amount: 500 });
    expect(await unlocked()).toEqual([false, false]);
    expect(statesOf(await pay(order, { amount: 500 }))).toEqual(['completed', 'paid', 'delivered']);
    expect(await unlocked()).toEqual([true, true]);
    const { id: paymentId } = await shop.db('payments').where({ order_id: order.id }).first();
    const reversed = await run(reversePayment, order, { paymentId });
    expect(statesOf(reversed)).toEqual(['placed', 'partly_paid', 'waiting']);
    expect(await unlocked()).toEqual([false, false]);
    await pay(order, { amount: 500 });
    expect(await unlocked()).toEqual([true, true]);
    await run(refundOrder, order, { key: 'a', quantities: { [order.lines[0].id]: 1 } });
    expect(await unlocked()).toEqual([false, false]);
  });
});

describe('deadlines', () => {
  test('an unpaid card order gets one reminder after an hour and is cancelled after a day', async () => {
    const product = await addProduct(shop, { stock: 5 });
    const order = await placeByCard({ [product]: 2 });
    await wait(HOUR - 1);
    expect(await mails(order)).toEqual(['placed']);
    await wait(1);
    await wait(23 * HOUR - 1);
    expect(await mails(order)).toEqual(['placed', 'reminder']);
    await wait(1);
    expect(await mails(order)).toEqual(['placed', 'reminder', 'cancelled']);
    expect(await stockOf(shop, product)).toBe(5);
  });

  test('a card order paid by transfer, wholly or in part, does not expire', async () => {
    const product = await addProduct(shop, { stock: 5 });
    const [paid, short] = [
      await placeByCard({ [product]: 1 }),
      await placeByCard({ [product]: 1 }),
    ];
    await pay(paid);
    await pay(short, { amount: 100 });
    await wait(2 * DAY);
    expect(statesOf(await reload(shop, paid))).toEqual(['placed', 'paid', 'waiting']);
    expect((await reload(shop, short)).state).toBe('placed');
    expect(await stockOf(shop, product)).toBe(3);
    expect(pick(await documents(paid), 'kind')).toEqual(['invoice']);
  });

  test('an unpaid transfer is flagged after 7 days, and cancelled once a statement covers that day', async () => {
    const order = await place();
    const from = dayOf(order.created_at);
    const cover = async (currency, days) =>
      noteStatementCoverage(await shop.open(), { currency, from, to: addDays(from, days) });
    await wait(3 * DAY);
    expect(await mails(order)).toEqual(['placed', 'reminder']);
    await cover('EUR', 7);
    await wait(4 * DAY);
    await cover('EUR', 6);
    await cover('CZK', 7);
    await wait(HOUR);
    expect(await problems(order)).toEqual([['overdue', 10000]]);

    await cover('EUR', 7);
    await wait(HOUR);
    expect((await reload(shop, order)).state).toBe('cancelled');
    expect(await problems(order)).toEqual([]);
  });

  test('a parcel counts as delivered 7 days after dispatch', async () => {
    const order = await pay(await place());
    await run(dispatchOrder, order);
    await wait(7 * DAY - 1);
    expect((await reload(shop, order)).fulfilment).toBe('sent');
    await wait(1);
    expect(statesOf(await reload(shop, order))).toEqual(['completed', 'paid', 'delivered']);
  });
});
