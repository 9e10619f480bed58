import { viewerOf } from '../../src/shop/catalog';
import { correctOrder } from '../../src/shop/flows/correct-order';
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
