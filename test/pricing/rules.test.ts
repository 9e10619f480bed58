import { DAY } from '../../src/common/dates';
import { sweepCarts } from '../../src/shop/cart';
import { viewerOf } from '../../src/shop/catalog';
import { correctOrder } from '../../src/shop/order-life';
import { saveProducts } from '../../src/shop/products';
import { isGiftReached, listOfferedGifts, saveGift } from '../../src/shop/promotions';
import { SETTINGS, lifeOf } from '../order-life/life';
import { buy, fillCart } from '../support/orders';
import { addProduct, setPrice } from '../support/products';
import { useShop } from '../support/shop';

const shop = useShop({ settings: { ...SETTINGS, 'shop.demo': true } });
const { run, pay, voucher } = lifeOf(shop);

async function cartOf(price, choices) {
  return fillCart(shop.visitor(), { [await addProduct(shop, { price })]: 1 }, choices);
}

test("a new shop's delivery prices, and the subtotals from which they are free", async () => {
  const companies = (await shop.open()).settings['shipping.companies'];
  const pricesIn = (currency) =>
    Object.fromEntries(
      companies
        .filter(({ enabled, prices }) => enabled && prices[currency].length > 0)
        .map(({ id, prices }) => [
          id,
          prices[currency].flatMap(({ from, price }) => [from, price]),
        ]),
    );
  const euros = (price) => [0, price, 60, 0];
  const crowns = (price) => [0, price, 1500, 0];
  expect(pricesIn('EUR')).toEqual({
    0: euros(3.9),
    1: euros(4.9),
    8: euros(5.9),
    9: euros(3.5),
    10: euros(2.9),
    14: euros(2.9),
  });
  expect(pricesIn('CZK')).toEqual({ 1: crowns(119), 10: crowns(79), 14: crowns(79) });
});

test.each([
  [59.96, 1499, 119 + 40],
  [60, 1500, 40],
])(
  'goods of %d EUR are %i CZK, and go by cash on delivery for %i',
  async (euros, subtotal, fee) => {
    const cart = await cartOf(euros, { prefix: '/cs', company: 1 });
    expect(cart).toMatchObject({ subtotal, price_shipping: fee });
  },
);

test('a voucher of 2.50 from 10.00 is 63 CZK from 250 CZK', async () => {
  const code = await voucher(1, 250, { amount_from: 1000 });
  const cart = await cartOf(10, { prefix: '/cs', company: 1, payment: 2, voucher: code });
  expect(cart).toMatchObject({ voucher_price: 63, total: 250 - 63 + 119 });
});

test('a gift from 20.00 to 30.00 goes with 20.00 and 29.99, and not with 19.99 or 30.00', async () => {
  const gift = { names: { sk: 'Darček' }, amount_min: 2000, amount_max: 3000, worth: 100 };
  const id = await saveGift(await shop.open(), gift);
  const offered = await listOfferedGifts(await shop.open(), viewerOf('sk'));
  const isReached = (subtotal) =>
    isGiftReached(
      offered.find((each) => each.id === id),
      subtotal,
    );
  expect([1999, 2000, 2999, 3000].map(isReached)).toEqual([false, true, true, false]);
});

test('7.30 EUR sold for 250 CZK promises 21 points for three pieces, and 14 when corrected to two', async () => {
  const id = await addProduct(shop, { price: 7.3 });
  await setPrice(shop, id, 250, 'CZK');
  const order = await buy(shop, { [id]: 3 }, { prefix: '/cs', payment: 2 });
  const corrected = await run(correctOrder, order, { items: [{ id, quantity: 2 }] });
  expect([order.lines[0].points, corrected.lines[0].points]).toEqual([21, 14]);
});

test('250 CZK promises 10 points a piece when corrected after the product has lost its price', async () => {
  const id = await addProduct(shop, { price: 10 });
  const order = await buy(shop, { [id]: 3 }, { prefix: '/cs', payment: 2 });
  const prices = [{ currency: 'EUR', tier: 'retail', amount: null } as const];
  await saveProducts(await shop.open(), [{ id, prices }]);
  const corrected = await run(correctOrder, order, { items: [{ id, quantity: 2 }] });
  expect(corrected.lines[0].points).toBe(20);
});

test('an order paid by card that grows by 100.00 gets a link to pay the difference', async () => {
  const id = await addProduct(shop, { price: 100 });
  const form = { email: 'rozdiel@buyer.test' };
  const order = await pay(await buy(shop, { [id]: 1 }, { payment: 30, form }));
  await run(correctOrder, order, { items: [{ id, quantity: 2 }] });
  const { text } = (await shop.mails(form.email)).at(-1);
  expect(text).toMatch(/100,00\s€/);
  expect(text).toContain(`/payment/${order.reference}`);
});

test('the owner can limit the alignment to cash on delivery, and change its fee', async () => {
  await shop.set({ 'prices.align': 'cod', 'shipping.cod_fee_eur': 1.5 });
  expect(await cartOf(10.02, { payment: 2 })).toMatchObject({ price_alignment: 0, total: 13.92 });
  expect(await cartOf(10.02, { payment: 1 })).toMatchObject({
    price_alignment: -0.02,
    total: 15.4,
  });
  await shop.set({ 'prices.align': 'all', 'shipping.cod_fee_eur': 1 });
});

test('a cart takes 200 lines of 1.00, and not one more', async () => {
  const drafts = Array.from({ length: 200 }, (_, index) => ({
    fields: { code: `LINE-${index}` },
    texts: { sk: { name: `Korálka ${index}` } },
    prices: [{ currency: 'EUR', tier: 'retail', amount: 100 } as const],
  }));
  const ids = await saveProducts(await shop.open(), drafts);
  const visitor = shop.visitor();
  await visitor.postJson('/api/cart/add', { id: ids });
  const refused = await visitor.post('/api/cart/add', { id: await addProduct(shop), quantity: 1 });
  expect(refused.json.code).toBe('cart_full');
  expect((await visitor.get('/api/cart')).json.subtotal).toBe(200);
});

test('an order of Tuesday morning with goods of 0 and 4 working days leaves on Monday', async () => {
  const [ready, slow] = [
    await addProduct(shop),
    await addProduct(shop, { fields: { lead_days: 4 } }),
  ];
  expect(await buy(shop, { [ready]: 1, [slow]: 1 })).toMatchObject({
    promised_send_day: '2026-03-16',
    promised_delivery_day: '2026-03-18',
  });
});

test('a cart is there after 30 days, and gone after that', async () => {
  const visitor = shop.visitor();
  await fillCart(visitor, { [await addProduct(shop, { price: 7 })]: 1 });
  const subtotalAfter = async (time) => {
    shop.clock.advance(time);
    await sweepCarts(await shop.open());
    return (await visitor.get('/api/cart')).json.subtotal;
  };
  expect([await subtotalAfter(30 * DAY - 1), await subtotalAfter(2)]).toEqual([7, 0]);
});
