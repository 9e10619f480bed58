import fc from 'fast-check';
import { sum, toMinor } from '../../src/common/money';
import { fromStored } from '../../src/common/quantities';
import {
  cancelOrder,
  correctOrder,
  dispatchOrder,
  markDelivered,
  markPacked,
  refundOrder,
  returnParcel,
  settleRefund,
} from '../../src/shop/order-life';
import { saveExchangeRate } from '../../src/shop/invoices';
import { amountDue, listRefundedLines } from '../../src/shop/orders';
import { IBAN, buy, fillCart, reload } from '../support/orders';
import { addProduct, setPrice, stockOf } from '../support/products';
import { useShop } from '../support/shop';
import { SETTINGS, lifeOf, pick, refusal, statesOf } from './life';

const shop = useShop({ settings: SETTINGS });
const { run, order: place, pay, voucher, documents, refunds, mails, ...life } = lifeOf(shop);

const buyByTransfer = (items, choices = {}) => buy(shop, items, { payment: 2, ...choices });
const send = async (order) => run(dispatchOrder, await pay(order));
const salesOf = async (id) =>
  fromStored(await shop.db('product_sales').where({ product_id: id }).first()).quantity;
const refund = (order, key, index, quantity, more = {}) =>
  run(refundOrder, order, { key, quantities: { [order.lines[index].id]: quantity }, ...more });

describe('refunds', () => {
  test('lines of 30.00 and 20.00 with a voucher of 10.00 come back as 24.00 and 16.00', async () => {
    const first = await addProduct(shop, { price: 30, stock: 1 });
    const second = await addProduct(shop, { price: 20, stock: 1 });
    const code = await voucher(1, 1000);
    const order = await send(await buyByTransfer({ [first]: 1, [second]: 1 }, { voucher: code }));
    await refund(order, 'a', 0, 1, { restock: true });
    await refund(order, 'b', 1, 1, { restock: false });

    expect(pick(await run(listRefundedLines, order), 'amount')).toEqual([2400, 1600, 390]);
    expect(pick(await refunds(order), 'amount')).toEqual([2400, 1990]);
    expect(pick(await documents(order), 'total')).toEqual([4390, -2400, -1990]);
    expect([await stockOf(shop, first), await stockOf(shop, second)]).toEqual([1, 0]);
    await expect(refund(order, 'c', 0, 1)).rejects.toEqual(refusal('refund_quantity'));
  });

  test('a form sent twice refunds once, and two forms cannot return the same piece', async () => {
    const order = await send(await buyByTransfer({ [await addProduct(shop, { price: 40 })]: 2 }));
    await Promise.all([refund(order, 'a', 0, 1), refund(order, 'a', 0, 1)]);
    expect(await refunds(order)).toHaveLength(1);
    const race = await Promise.allSettled([refund(order, 'b', 0, 1), refund(order, 'c', 0, 1)]);
    expect(pick(race, 'status').sort()).toEqual(['fulfilled', 'rejected']);
    expect((await reload(shop, order)).refund_due).toBe(8000);
  });

  test('a refund with a bad choice or a bad IBAN changes nothing', async () => {
    const order = await place();
    await expect(refund(order, 'a', 0, 1)).rejects.toEqual(refusal('not_invoiced'));
    await send(order);
    await expect(refund(order, 'a', 0, 0)).rejects.toEqual(refusal('nothing_chosen'));
    await expect(refund(order, 'a', 0, -1)).rejects.toEqual(refusal('refund_quantity'));
    await expect(refund(order, 'a', 0, 1, { iban: 'SK00' })).rejects.toEqual(refusal('invalid'));
    expect(await documents(order)).toHaveLength(1);
  });

  test('cancelling gives back the stock, the voucher, the sale and the money, once', async () => {
    const product = await addProduct(shop, { price: 40, stock: 5 });
    const code = await voucher(1, 500);
    const order = await pay(await buyByTransfer({ [product]: 2 }, { voucher: code }));
    await Promise.all([1, 2].map(() => run(cancelOrder, order, { iban: IBAN })));
    expect([await stockOf(shop, product), await salesOf(product)]).toEqual([5, 0]);
    expect((await shop.db('vouchers').where({ code }).first()).uses).toBe(0);
    expect(pick(await documents(order), 'total')).toEqual([7500, -7500]);

    const due = await refunds(order);
    expect(due).toMatchObject([{ amount: 7500, iban: IBAN, gateway: null }]);
    await Promise.all([1, 2].map(() => run(settleRefund, order, { refundId: due[0].id })));
    expect(statesOf(await reload(shop, order))).toEqual(['cancelled', 'refunded', 'waiting']);
    expect(await mails(order)).toEqual(['placed', 'paid', 'cancelled', 'refunded']);
  });

  test('a gateway is asked to return what it took, and the rest goes back by hand', async () => {
    const order = await place();
    await pay(order, { source: 'stripe', externalId: 'pi_1', amount: 7000 });
    await pay(order, { amount: 3000 });
    await run(cancelOrder, order);
    const due = await refunds(order);
    expect(due).toMatchObject([
      { amount: 7000, gateway: 'stripe', gateway_payment_id: 'pi_1' },
      { amount: 3000, gateway: null },
    ]);
    expect(await life.payloads('gateways.refund')).toEqual([{ refundId: due[0].id }]);
  });

  test('an uncollected parcel is restocked and credited, and nothing is owed for unpaid cash', async () => {
    const product = await addProduct(shop, { price: 100, stock: 1 });
    const order = await buy(shop, { [product]: 1 });
    await expect(run(returnParcel, order)).rejects.toEqual(refusal('wrong_state'));
    await run(dispatchOrder, order);
    await run(markDelivered, order);
    await run(returnParcel, order);
    expect(statesOf(await run(returnParcel, order))).toEqual(['cancelled', 'unpaid', 'returned']);
    expect(pick(await documents(order), 'total')).toEqual([10100, -10100]);
    expect([await stockOf(shop, product), await refunds(order)]).toEqual([1, []]);
  });

  test('goods returned before the carrier hands over the cash are owed back at once, and only once', async () => {
    const order = await buy(shop, { [await addProduct(shop, { price: 40 })]: 2 });
    await run(dispatchOrder, order);
    await refund(order, 'a', 0, 1);
    expect(pick(await refunds(order), 'amount')).toEqual([4000]);
    expect((await pay(order, { source: 'cod' })).refund_due).toBe(4000);
    expect(await life.problems(order)).toEqual([]);
  });
});

describe('corrections', () => {
  test('fewer pieces are priced at the frozen price and voucher, and the difference is owed', async () => {
    const product = await addProduct(shop, { price: 40, stock: 5 });
    const code = await voucher(2, 1000);
    const order = await pay(await buyByTransfer({ [product]: 3 }, { voucher: code }));
    await setPrice(shop, product, 99);
    await shop.db('vouchers').where({ code }).update({ value: 5000, active: false });
    const correct = () => run(correctOrder, order, { items: [{ id: product, quantity: 2 }] });
    await Promise.all([correct(), correct()]);

    expect(await reload(shop, order)).toMatchObject({ revision: 2, total: 7200, refund_due: 3600 });
    expect(pick(await documents(order), 'total')).toEqual([10800, -10800, 7200]);
    expect([await stockOf(shop, product), await salesOf(product)]).toEqual([3, 2]);
    await run(cancelOrder, order);
    expect(pick(await refunds(order), 'amount')).toEqual([3600, 7200]);
    expect(sum(pick(await documents(order), 'vat'))).toBe(0);
  });

  test('an added product takes stock, is left out of a voucher for others, and is due', async () => {
    const first = await addProduct(shop, { price: 100 });
    const added = await addProduct(shop, { price: 10, stock: 2, fields: { vat_class: 'books' } });
    const code = await voucher(2, 1000, { product_ids: [first] });
    const order = await pay(await buyByTransfer({ [first]: 1 }, { voucher: code }));
    await run(markPacked, order);
    const add = (quantity, revision = 1) =>
      run(correctOrder, order, {
        revision,
        items: [
          { id: first, quantity: 1 },
          { id: added, quantity },
        ],
      });
    await expect(add(3)).rejects.toEqual(refusal('stock_excess'));

    const corrected = await add(2);
    expect(statesOf(corrected)).toEqual(['placed', 'partly_paid', 'waiting']);
    expect([amountDue(corrected), await stockOf(shop, added)]).toEqual([2000, 0]);
    expect(pick(corrected.lines, 'vat_rate')).toEqual([23, 5]);
    await expect(add(1)).rejects.toEqual(refusal('order_changed'));
    expect((await pay(order, { amount: 2000 })).payment_state).toBe('paid');
    expect(pick(await documents(order), 'total')).toEqual([9000, -9000, 11000]);
  });

  test('a new address replaces the invoice and leaves the first one as it was', async () => {
    const order = await pay(await place());
    const billing = { ...order.billing_address, town: 'Nitra' };
    await run(correctOrder, order, { contact: { billing } });
    const buyers = pick(await documents(order), 'buyer');
    expect(pick(buyers, 'town')).toEqual(['Trnava', 'Trnava', 'Nitra']);
    expect(await refunds(order)).toEqual([]);

    const abroad = { contact: { delivery: { ...billing, country: 'cz' } } };
    await expect(run(correctOrder, order, abroad)).rejects.toEqual(refusal('country'));
    await expect(run(correctOrder, order, { items: [] })).rejects.toEqual(refusal('items'));
    await run(dispatchOrder, order);
    const late = run(correctOrder, order, { contact: { note: 'Zvoňte' } });
    await expect(late).rejects.toEqual(refusal('wrong_state'));
  });
});

test('cart, order, invoice and credit notes of random purchases agree to the cent', async () => {
  await saveExchangeRate(await shop.open(), { day: '2026-03-09', rate: 24.317 });
  const classes = ['standard', 'reduced', 'lower', 'zero'];
  const products = [];
  for (const [index, price] of [0.01, 0.37, 7.33, 12.99, 19.01, 41.07].entries()) {
    products.push(await addProduct(shop, { price, fields: { vat_class: classes[index % 4] } }));
  }
  const codes = ['', await voucher(1, 777), await voucher(2, 1250), await voucher(3, 0)];
  const cases = fc.record({
    items: fc.dictionary(fc.constantFrom(...products.map(String)), fc.integer({ min: 1, max: 4 }), {
      minKeys: 1,
      maxKeys: 3,
    }),
    voucher: fc.constantFrom(...codes),
    payment: fc.constantFrom(1, 2),
    prefix: fc.constantFrom('', '/cs'),
  });

  for (const { items, ...choices } of fc.sample(cases, { seed: 4, numRuns: 24 })) {
    const visitor = shop.visitor();
    const cart = await fillCart(visitor, items, { ...choices, company: 1 });
    const order = await buy(shop, {}, { ...choices, company: 1, voucher: '', visitor });
    expect(order.total).toBe(toMinor(cart.total));
    await send(order);
    const goods = order.lines.filter((line) => line.kind === 'goods');
    for (const [index, line] of goods.entries()) {
      await refund(order, `one ${index}`, index, 1);
      if (line.quantity > 1) await refund(order, `rest ${index}`, index, line.quantity - 1);
    }

    const all = await documents(order);
    expect(all[0]).toMatchObject({ total: order.total, vat: order.vat });
    expect(sum(pick(await refunds(order), 'amount'))).toBe(order.total);
    for (const { total, alignment, vat_totals } of all) {
      expect(sum(pick(vat_totals, 'gross')) + alignment).toBe(total);
    }
    for (const { rate } of all[0].vat_totals) {
      const totals = pick(all, 'vat_totals')
        .flat()
        .filter((total) => total.rate === rate);
      expect(['net', 'vat', 'vat_eur'].map((part) => sum(pick(totals, part)))).toEqual([0, 0, 0]);
    }
  }
}, 120_000);
