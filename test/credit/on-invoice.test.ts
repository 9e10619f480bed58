import { DAY } from '../../src/common/dates';
import { checkBooks } from '../../src/shop/books';
import { saveCreditTerms } from '../../src/shop/credit';
import { listInvoices } from '../../src/shop/invoices';
import { cancelOrder, correctOrder, dispatchOrder } from '../../src/shop/order-life';
import { addAccount, signIn } from '../support/accounts';
import { BUYER, IBAN, buy, fillCart, reload } from '../support/orders';
import { addProduct } from '../support/products';
import { useShop } from '../support/shop';

const shop = useShop({ settings: { 'bank.iban': IBAN } });
let yarn;

beforeAll(async () => {
  // From 60 euros on, delivery is free.
  yarn = await addProduct(shop, { price: 100 });
});

async function customer(terms, options = {}) {
  const account = await addAccount(shop, options);
  if (terms) await saveCreditTerms(await shop.open(), { account_id: account.accountId }, terms);
  const visitor = shop.visitor();
  await signIn(visitor, account.email);
  const order = (quantity, choices = {}) =>
    buy(
      shop,
      { [yarn]: quantity },
      { visitor, payment: 40, form: { email: account.email }, ...choices },
    );
  return { account, visitor, order };
}

async function invoicesOf(order) {
  return listInvoices(await shop.open(), [order.id]);
}

afterEach(async () => {
  expect(await checkBooks(await shop.open())).toEqual([]);
});

test('a guest and a customer without terms cannot choose payment on invoice', async () => {
  await customer({ dueDays: 14, limit: null });
  for (const visitor of [shop.visitor(), (await customer()).visitor]) {
    await fillCart(visitor, { [yarn]: 1 });
    const { json } = await visitor.get('/api/cart/shipping');
    expect(json.payments.map(({ id }) => id)).not.toContain(40);
    expect((await visitor.post('/api/cart/shipping', { payment: 40 })).status).toBe(422);
  }
});

test('the goods leave unpaid, and the invoice is due the agreed days after their dispatch', async () => {
  const { account, order } = await customer({ dueDays: 14, limit: null });
  const placed = await order(1);
  expect(await invoicesOf(placed)).toEqual([]);
  await saveCreditTerms(await shop.open(), { account_id: account.accountId }, 'barred');
  shop.clock.advance(2 * DAY);
  const sent = await dispatchOrder(await shop.open(), placed.id);
  expect(sent).toMatchObject({ fulfilment: 'sent', due_on: '2026-03-26', cash_to_collect: 0 });
  expect(await invoicesOf(placed)).toMatchObject([
    { issued_on: '2026-03-12', due_on: '2026-03-26' },
  ]);
});

test('the limit counts unpaid orders in both currencies, and a cancelled one frees it', async () => {
  const { visitor, order } = await customer({ dueDays: 14, limit: 30_000 });
  await order(1);
  const inCrowns = await order(1, { prefix: '/cs' });
  await fillCart(visitor, { [yarn]: 2 });
  const refused = await visitor.post('/api/cart/shipping', { payment: 40 });
  expect(refused.json.fields.payment).toMatch(/ešte za 100,00\s€, no tento nákup stojí 200,00\s€/);
  await cancelOrder(await shop.open(), inCrowns.id);
  expect((await visitor.post('/api/cart/shipping', { payment: 40 })).json.payment).toBe(40);

  await visitor.post('/api/cart/add', { id: yarn, quantity: 1 }).then(({ json }) => {
    expect(json).toMatchObject({ payment: null, messages: [expect.stringContaining('300,00')] });
  });
  expect((await visitor.post('/api/cart/submit', BUYER)).status).toBe(422);
});

test('an order cannot be edited beyond the limit, not even by two edits at once', async () => {
  const { order } = await customer({ dueDays: 14, limit: 30_000 });
  const orders = [await order(1), await order(1)];
  const open = await shop.open();
  const edits = await Promise.allSettled(
    orders.map(({ id }) => correctOrder(open, id, { items: [{ id: yarn, quantity: 2 }] })),
  );
  expect(edits.map((edit) => edit.reason?.code ?? 'done').sort()).toEqual(['credit_limit', 'done']);
  const totals = await Promise.all(orders.map(async (each) => (await reload(shop, each)).total));
  expect(totals.sort()).toEqual([10_000, 20_000]);
});
