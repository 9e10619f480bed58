import { DAY, HOUR, addDays, dayOf } from '../../src/common/dates';
import { groupCode } from '../../src/common/gift-cards';
import { reversePayment } from '../../src/shop/bank';
import { needsIban } from '../../src/shop/claims/goods';
import { chaseUnpaidOrders } from '../../src/shop/deadlines/order-deadlines';
import { transferOf } from '../../src/shop/documents';
import { setCardBlocked } from '../../src/shop/gift-cards';
import {
  cancelOrder,
  dispatchOrder,
  refundOrder,
  refundSurplus,
  returnParcel,
} from '../../src/shop/order-life';
import { noteStatementCoverage } from '../../src/shop/payments';
import { SETTINGS, refusal, statesOf } from '../order-life/life';
import { addAccount, signIn, signedIn } from '../support/accounts';
import { BUYER, buy, fillCart, reload } from '../support/orders';
import { addProduct } from '../support/products';
import { useShop } from '../support/shop';
import { useCards } from './cards';

const shop = useShop({ settings: SETTINGS });
const { life, issue, sell, spend, balance } = useCards(shop);
const CART = '/nakupny-kosik';
const BALANCE = '/nakupny-kosik/karta';

async function cartWith(price, choices = {}) {
  const visitor = shop.visitor();
  await fillCart(visitor, { [await addProduct(shop, { price })]: 1 }, { payment: 2, ...choices });
  return visitor;
}

const type = async (visitor, code) =>
  visitor.submit(await visitor.get(CART), '#basket', { code, apply: 1 });

test('a shop without gift cards says nothing of them in its cart', async () => {
  const page = await (await cartWith(10)).get(CART);
  expect(page.words('#voucher summary')).toBe('Mám zľavový kupón');
});

test('a card of 50.00 pays 11.10 and its delivery, and keeps 35.00 for later', async () => {
  const card = await issue(5000);
  const order = await spend(card, 11.1, { payment: null });
  expect([order.total, order.discount, order.paid]).toEqual([1500, 0, 1500]);
  expect(statesOf(order)).toEqual(['placed', 'paid', 'waiting']);
  expect(await life.documents(order)).toMatchObject([{ total: 1500, vat: 280 }]);
  expect(await balance(card)).toBe(3500);
  const tracker = await shop.visitor().get(`/sledovanie-zasielky/${order.reference}`);
  expect(tracker.words('.order-totals')).toMatch(/Z toho darčekovou kartou\s?15,00/);
  expect(tracker.text).not.toContain(card.code);
});

test('a card that covers the order drops the fee for cash on delivery', async () => {
  const order = await spend(await issue(1500), 11.1, { payment: 1 });
  expect([order.total, order.payment_state]).toEqual([1500, 'paid']);
});

test('the one field takes a voucher and a card, however the code is spaced', async () => {
  const card = await issue(2000);
  const visitor = await cartWith(100);
  await type(visitor, await life.voucher(2, 1000));
  await type(visitor, ` ${groupCode(card.code).toLowerCase().replace('-', ' ')} `);
  const page = await visitor.get(CART);
  expect(page.words('main')).toMatch(/Zostáva zaplatiť\s?70,00/);
  expect(page.text).not.toContain(card.code);
  expect((await visitor.get('/api/cart')).json).toMatchObject({
    total: 90,
    voucher_price: 10,
    gift_card: { amount: 20, left: 0, to_pay: 70 },
  });
  const wrong = await visitor.post('/api/cart/voucher', { code: 'AAAA-AAAA-AAAA-AAAA' });
  expect(wrong.json).toMatchObject({ code: 0, cart: { total: 90, gift_card: { amount: 20 } } });
  await visitor.submit(page, '#basket', { drop_gift_card: 1 });
  expect((await visitor.get('/api/cart')).json.gift_card).toBeUndefined();
});

test('the QR code and the reminder ask only for the rest, and expiry refills the card', async () => {
  const card = await issue(2000);
  const order = await spend(card, 100);
  expect(transferOf(await shop.open(), order).amount).toBe(8000);
  shop.clock.advance(4 * DAY);
  await chaseUnpaidOrders(await shop.open());
  expect((await shop.mails(order.email)).at(-1).text).toMatch(/zostáva zaplatiť 80,00/);
  shop.clock.advance(5 * DAY);
  const days = { from: dayOf(order.created_at), to: addDays(dayOf(shop.clock.now()), -1) };
  await noteStatementCoverage(await shop.open(), { currency: 'EUR', ...days });
  await chaseUnpaidOrders(await shop.open());
  expect(statesOf(await reload(shop, order))).toEqual(['cancelled', 'refunded', 'waiting']);
  expect(await balance(card)).toBe(2000);
});

test('the carrier collects the rest in whole coins, and an uncollected parcel refills the card', async () => {
  const card = await issue(2003);
  const sent = await life.run(dispatchOrder, await spend(card, 100, { payment: 1 }));
  expect([sent.cash_to_collect, await balance(card)]).toEqual([8100, 3]);
  expect(await needsIban(await shop.open(), sent)).toBe(true);
  await life.run(returnParcel, sent);
  expect(await balance(card)).toBe(2003);
});

test('a refund fills the card first, and only the rest is owed as money', async () => {
  const card = await issue(5000);
  const items = { [await addProduct(shop, { price: 30 })]: 3 };
  const placed = await buy(shop, items, { payment: 2, voucher: card.code });
  const order = await life.pay(placed, { amount: 4000 });
  const refund = (key) =>
    life.run(refundOrder, order, { key, quantities: { [order.lines[0].id]: 1 }, restock: true });
  expect([(await refund('a')).refund_due, await balance(card)]).toEqual([0, 3000]);
  expect((await shop.mails(order.email)).at(-1).text).toMatch(/30,00\s€ na darčekovú kartu/);
  expect([(await refund('b')).refund_due, await balance(card)]).toEqual([1000, 5000]);
});

test('a transfer of the whole total gets its excess back as money', async () => {
  const card = await issue(2000);
  const order = await life.run(refundSurplus, await life.pay(await spend(card, 100)));
  expect([order.refund_due, await balance(card)]).toEqual([2000, 0]);
});

test('what a card has paid cannot be reversed as a mistyped payment', async () => {
  const order = await spend(await issue(2000), 100);
  const { id: paymentId } = await shop.db('payments').where({ order_id: order.id }).first();
  await expect(life.run(reversePayment, order, { paymentId })).rejects.toEqual(
    refusal('not_reversible'),
  );
});

test('a card in euros pays in crowns, and gets all back although the rate has moved', async () => {
  await shop.set({ 'prices.czk_rate': 25 });
  const card = await issue(5000);
  const order = await spend(card, 10, { prefix: '/cs' });
  expect([order.paid, await balance(card)]).toEqual([36_900, 5000 - 1476]);
  await shop.set({ 'prices.czk_rate': 23.7 });
  await life.run(cancelOrder, order);
  expect(await balance(card)).toBe(5000);
  await shop.set({ 'prices.czk_rate': 25 });
  expect((await spend(await issue(50_000, 'CZK'), 100)).paid).toBe(2000);
});

test('ten simultaneous orders spend a card’s balance once', async () => {
  const card = await issue(5000);
  const visitors = [];
  while (visitors.length < 10) visitors.push(await cartWith(100, { voucher: card.code }));
  const answers = await Promise.all(
    visitors.map((visitor) => visitor.post('/api/cart/submit', BUYER)),
  );
  const outcomes = answers.map((answer) => answer.json.code ?? 'ordered').sort();
  expect(outcomes).toEqual([...Array(9).fill('cart_changed'), 'ordered']);
  expect(await balance(card)).toBe(0);
  const entries = shop.db('gift_card_entries').where({ card_id: card.id, kind: 'payment' });
  expect(await entries.pluck('amount')).toEqual([-5000]);
});

test('nothing is ordered when the card pays less than the shopper saw', async () => {
  const card = await issue(5000);
  const visitor = await cartWith(100, { voucher: card.code });
  await spend(card, 11.1);
  const answer = await visitor.post('/api/cart/submit', { ...BUYER, expectedTotal: 100 });
  expect([answer.status, await balance(card)]).toEqual([409, 3500]);
});

test('a blocked card leaves the cart with a message, and a card buys no card', async () => {
  const card = await issue(5000);
  const visitor = await cartWith(100, { voucher: card.code });
  await setCardBlocked(await shop.open(), card.id, true);
  expect((await visitor.get(CART)).words('main')).toContain('karta je zablokovaná');
  await visitor.post('/api/cart/add', { id: await sell() });
  const { json } = await visitor.post('/api/cart/voucher', { code: (await issue(100)).code });
  expect([json.code, json.message]).toEqual([0, expect.stringContaining('iná darčeková karta')]);
});

test('the holder of a code sees its balance, also in crowns', async () => {
  const card = await issue(5000);
  await spend(card, 11.1);
  const visitor = shop.visitor();
  const page = await visitor.submit(await visitor.get(`/cs${BALANCE}`), '#card', {
    code: card.code,
  });
  expect(page.words('#balance')).toMatch(/50,00\s€.*35,00\s€.*875\sKč/);
  expect((await visitor.post('/api/gift-card/balance', { code: card.code })).json).toEqual({
    state: 'active',
    currency: 'EUR',
    amount: 50,
    balance: 35,
  });
});

test('after ten wrong codes, wherever typed, even a right one waits an hour', async () => {
  const { code } = await issue(5000);
  const visitor = await cartWith(10);
  const paths = ['/api/gift-card/balance', '/api/cart/voucher'];
  for (let count = 0; count < 10; count += 1) {
    expect((await visitor.post(paths[0], { code })).status).toBe(200);
    await visitor.post(paths[count % 2], { code: `AAAAAAAAAAAAAAA${count}` });
  }
  for (const path of paths) expect((await visitor.post(path, { code })).status).toBe(429);
  expect((await type(visitor, code)).words('main')).toContain('priveľa nesprávnych kódov');
  shop.clock.advance(HOUR);
  expect((await visitor.post(paths[0], { code })).status).toBe(200);
});

test('the cart says beforehand that 38.90 of a voucher for 50.00 would be lost', async () => {
  const visitor = await cartWith(11.1, { voucher: await life.voucher(1, 5000) });
  for (const path of [CART, `${CART}/objednavka`]) {
    expect((await visitor.get(path)).words('main')).toMatch(/38,90\s€ prepadne/);
  }
  expect((await visitor.get('/api/cart')).json.voucher_loss).toBe(38.9);
  await visitor.post('/api/cart/add', { id: await addProduct(shop, { price: 40 }) });
  expect((await visitor.get(CART)).words('main')).not.toContain('prepadne');
});

test('a guest’s card stays in the cart through signing in', async () => {
  const visitor = await cartWith(100, { voucher: (await issue(2000)).code });
  const { email } = await addAccount(shop);
  await signIn(visitor, email);
  expect(
    await shop.db('carts').whereNotNull('account_id').whereNotNull('gift_card_id'),
  ).toHaveLength(1);
  expect((await visitor.get('/api/cart')).json.gift_card.to_pay).toBe(80);
});

test('a caller pays an order by phone with a card', async () => {
  const card = await issue(5000);
  const admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
  const goods = { [`quantity_${await addProduct(shop, { price: 11.1 })}`]: 1 };
  const typed = { ...BUYER, phone: BUYER.contact, ...goods, company: 0, giftCard: card.code };
  const priced = await admin.submit(await admin.get('/admin/orders/new'), '#phone', typed);
  priced.$('#phone').attr('action', priced.$('[formaction]').attr('formaction'));
  await admin.submit(priced, '#phone');
  expect(await balance(card)).toBe(3500);
});
