import { DAY } from '../../src/common/dates';
import { checkBooks } from '../../src/shop/books';
import { afterAccountActivated } from '../../src/shop/sign-in/account-activated';
import {
  cancelOrder,
  correctOrder,
  dispatchOrder,
  refundOrder,
  returnParcel,
} from '../../src/shop/order-life';
import { deleteCouponOffer, saveCouponOffer, settleOrderPoints } from '../../src/shop/loyalty';
import { saveVoucher } from '../../src/shop/promotions';
import { transact } from '../../src/shop/shop';
import { IBAN, buy, fillCart } from '../support/orders';
import { addProduct } from '../support/products';
import { useShop } from '../support/shop';
import { addOffer, balanceOf, claim, customerWith, pay, refund } from './fixtures';

const CODE = /\b[A-Z2-9]{4}-[A-Z2-9]{4}-[A-Z2-9]{4}\b/g;

describe('coupons', () => {
  const shop = useShop({ settings: { 'bank.iban': IBAN } });
  let yarn;
  let couponProduct;
  let soldOffer;

  beforeAll(async () => {
    yarn = await addProduct(shop, { price: 30 });
    couponProduct = await addProduct(shop, { price: 20, fields: { type: 'attachment' } });
    soldOffer = await saveCouponOffer(await shop.open(), {
      obtain_mode: 'purchase',
      product_id: couponProduct,
      type: 1,
      value: 2000,
      valid_days: 365,
    });
  });
  afterEach(() => shop.clock.set('2026-03-10T09:00:00Z'));

  const couponsOf = async (customer) => (await customer.get('/api/voucher')).json.items;
  const cardOf = async (customer, id) =>
    (await customer.get('/moje/kupony')).words(`[id="voucher:${id}"]`);

  async function works(visitor, code) {
    await fillCart(visitor, { [yarn]: 1 });
    return (await visitor.post('/api/cart/voucher', { code })).json.code === 1;
  }

  /** A cart holds a coupon once, so further pieces come from a correction by staff. */
  async function orderCoupons(visitor, pieces, email) {
    const form = { email, consentDigital: 1 };
    const choices = { visitor, company: null, payment: 2, form };
    const order = await buy(shop, { [couponProduct]: 1 }, choices);
    if (pieces === 1) return order;
    const items = [{ id: couponProduct, quantity: pieces }];
    return correctOrder(await shop.open(), order.id, { items });
  }

  async function mailedCodes(email) {
    return (await shop.mails(email)).flatMap((mail) => mail.text.match(CODE) ?? []);
  }

  test('a 10 % code takes 3.00 off the yarn and nothing off a 20 € coupon, in a correction too', async () => {
    await saveVoucher(await shop.open(), { code: 'DESAT', type: 2, value: 1000 });
    const visitor = shop.visitor();
    await visitor.post('/api/cart/add', { id: couponProduct, quantity: 1 });
    const alone = await visitor.post('/api/cart/voucher', { code: 'DESAT' });
    expect(alone.text).toContain('Zľavu nemožno uplatniť na nákup kupónu.');

    const choices = { visitor, voucher: 'DESAT', payment: 2, form: { consentDigital: 1 } };
    const order = await buy(shop, { [yarn]: 1 }, choices);
    expect(order).toMatchObject({ subtotal: 5000, discount: 300 });
    const items = [
      { id: couponProduct, quantity: 1 },
      { id: yarn, quantity: 2 },
    ];
    expect((await correctOrder(await shop.open(), order.id, { items })).discount).toBe(600);
  });

  test('a spent coupon cannot be withdrawn from or refunded, until its use is undone', async () => {
    const guest = shop.visitor();
    const order = await orderCoupons(guest, 1, 'minuty@shop.test');
    await pay(shop, order);
    const withdrawalPage = () => guest.get(`/odstupenie/${order.reference}`);
    expect((await withdrawalPage()).$('#withdrawal')).toHaveLength(1);
    const [voucher] = await mailedCodes('minuty@shop.test');
    const spending = await buy(shop, { [yarn]: 1 }, { voucher });

    const page = await withdrawalPage();
    expect(page.$('#withdrawal')).toHaveLength(0);
    expect(page.words('main .alert')).toContain('už bol uplatnený, nemožno odstúpiť');
    await expect(refund(shop, order, 1)).rejects.toMatchObject({
      code: 'coupon_spent',
      phrase: { values: { code: voucher } },
    });
    expect(await shop.db('refunds').where({ order_id: order.id })).toEqual([]);

    await cancelOrder(await shop.open(), spending.id);
    await refund(shop, order, 1);
    expect(await works(guest, voucher)).toBe(false);
  });

  async function refundYarn(open, orderId) {
    const line = await shop
      .db('order_lines')
      .where({ order_id: orderId, product_id: yarn })
      .first();
    return refundOrder(open, orderId, { key: 'yarn', quantities: { [line.id]: 1 }, restock: true });
  }

  async function sendAndReturn(open, orderId) {
    await dispatchOrder(open, orderId);
    return returnParcel(open, orderId);
  }

  test.each([
    ['a cancellation', cancelOrder],
    ['a refund of all the goods before dispatch', refundYarn],
    ['a returned parcel', sendAndReturn],
  ])('%s closes an order, and owes all but the 20.00 of its spent coupon', async (_, close) => {
    const form = { email: `${close.name.toLowerCase()}@shop.test`, consentDigital: 1 };
    const order = await buy(shop, { [couponProduct]: 1, [yarn]: 1 }, { payment: 2, form });
    await pay(shop, order);
    const [voucher] = await mailedCodes(form.email);
    const spending = await buy(shop, { [yarn]: 1 }, { voucher });
    const open = await shop.open();
    expect(await close(open, order.id)).toMatchObject({
      state: 'cancelled',
      refund_due: 3000 + order.shipping,
    });
    const notes = shop.db('order_events').where({ order_id: order.id, kind: 'coupon_kept' });
    expect(await notes.pluck('details')).toEqual([{ amount: 2000 }]);
    expect(await checkBooks(open)).toEqual([]);

    await cancelOrder(open, spending.id);
    expect(await works(shop.visitor(), voucher)).toBe(true);
  });

  test('a coupon for points is activated, used once by its holder alone, and claimed once', async () => {
    const item = await addOffer(shop, 40, { activation_days: 10, valid_days: 5 });
    const jana = await customerWith(shop, 100);
    const offers = await jana.get('/moje/kupony');
    expect(offers.words('#ponuka')).toContain('Získať za 40 bodov');
    await jana.submit(offers, `[data-claim=${item}]`);
    const [{ id, code }] = await couponsOf(jana);
    expect(await cardOf(jana, id)).toMatch(/Zľava 5,00 €.*Vyprší: 20.03.2026Aktivovať$/);
    expect(await works(jana, code)).toBe(false);

    shop.clock.advance(2 * DAY);
    await jana.submit(await jana.get('/moje/kupony'), `[id="voucher:${id}"] form`);
    shop.clock.advance(DAY);
    expect((await jana.post(`/api/voucher/${id}/activate`)).json).toMatchObject({
      type: 1,
      value: 5,
      date_to: '2026-03-17',
      activated_at: '2026-03-12T09:00:00.000Z',
    });
    expect(await cardOf(jana, id)).toContain(`${code}Aktívne do 17.03.2026`);
    expect(await works(await customerWith(shop, 0), code)).toBe(false);
    expect((await buy(shop, { [yarn]: 1 }, { visitor: jana, voucher: code })).discount).toBe(500);
    expect(await cardOf(jana, id)).toContain('Použité');
    expect((await claim(jana, item)).status).toBe(409);
    expect(await balanceOf(jana)).toBe(60);
  });

  test('a coupon expires whether or not it was activated, and then hides its code', async () => {
    const jana = await customerWith(shop, 0);
    const waiting = (await claim(jana, await addOffer(shop, 0, { activation_days: 1 }))).json.id;
    const active = (await claim(jana, await addOffer(shop, 0, { valid_days: 2 }))).json.id;
    shop.clock.advance(3 * DAY);
    expect((await jana.post(`/api/voucher/${waiting}/activate`)).json.code).toBe('voucher_expired');
    expect(await cardOf(jana, waiting)).toContain('Expirované 11.03.2026');
    expect(await cardOf(jana, active)).toContain('Expirované 12.03.2026');
    expect((await jana.get('/moje/kupony')).text).not.toMatch(CODE);
  });

  test('too few points give no coupon, and say so', async () => {
    const item = await addOffer(shop, 40, { amount_from: 2500 });
    const jana = await customerWith(shop, 39);
    expect((await jana.get('/moje/body')).words()).toContain('od 25,00 €Chýba vám 1 bod');
    const page = await jana.submit(await jana.get('/moje/kupony'), `[data-claim=${item}]`);
    expect(page.words('.toast')).toBe(
      'Nedostatok bodov - Pre získanie kupónu nazbieraj viac bodov',
    );
    expect(await couponsOf(jana)).toEqual([]);
  });

  test("no call gives away a code that is not the caller's", async () => {
    const open = await saveVoucher(await shop.open(), { code: 'JAR', type: 2, value: 1000 });
    const [jana, eva] = [await customerWith(shop, 0), await customerWith(shop, 0)];
    await claim(jana, await addOffer(shop, 0, { activation_days: 9 }));
    const [{ id, code }] = await couponsOf(jana);
    for (const stranger of [eva, shop.visitor()]) {
      expect(await couponsOf(stranger)).toEqual([]);
      expect((await stranger.post('/api/voucher', { code })).json.items).toEqual([]);
      const typed = await stranger.post('/api/voucher', { code: ' jar ' });
      expect(typed.json.items).toMatchObject([{ type: 2, value: 10 }]);
    }
    for (const other of [id, open]) {
      expect((await eva.get(`/api/voucher/${other}`)).status).toBe(404);
      expect((await eva.post(`/api/voucher/${other}/activate`)).status).toBe(404);
    }
    expect((await jana.get(`/api/voucher/${id}/activate`)).status).toBe(403);
    expect((await jana.get(`/api/voucher/${id}`)).json).toMatchObject({ code, activated_at: null });
  });

  test('a guest gets a code for each paid piece by mail, and later finds them in the account', async () => {
    const email = 'host@buyer.test';
    const order = await orderCoupons(shop.visitor(), 2, email);
    expect(await mailedCodes(email)).toEqual([]);
    await pay(shop, order);
    await settleOrderPoints(await shop.open(), order.id);
    const codes = await mailedCodes(email);
    expect(codes).toHaveLength(2);
    expect(await works(shop.visitor(), codes[0])).toBe(true);

    const host = await customerWith(shop, 0, { email });
    await transact(await shop.open(), (shop) => afterAccountActivated(shop, host.accountId));
    expect((await couponsOf(host)).map(({ code }) => code).sort()).toEqual(codes.sort());
    await expect(deleteCouponOffer(await shop.open(), soldOffer)).rejects.toThrow('in_use');
  });

  test("the tracker shows a guest's codes while they are paid for, and never a customer's", async () => {
    const codesOn = async ({ reference }) =>
      (await shop.visitor().get(`/sledovanie-zasielky/${reference}`))
        .words('.copy-text code')
        .match(/[\w-]{14}/g) ?? [];
    const order = await orderCoupons(shop.visitor(), 2, 'tracker@buyer.test');
    expect(await codesOn(order)).toEqual([]);
    await pay(shop, order);
    const codes = await mailedCodes('tracker@buyer.test');
    expect(await codesOn(order)).toEqual([codes[0], codes[1]]);
    await refund(shop, order, 1);
    expect(await codesOn(order)).toEqual([codes[0]]);

    const jana = await customerWith(shop, 0);
    const personal = await orderCoupons(jana, 1, jana.email);
    await pay(shop, personal);
    expect(await codesOn(personal)).toEqual([]);
  });

  test('a refund withdraws unused coupons first, and a refunded one never comes back', async () => {
    const jana = await customerWith(shop, 0);
    const order = await orderCoupons(jana, 2, jana.email);
    await pay(shop, order);
    const states = async () => (await couponsOf(jana)).map(({ state }) => state);
    const [{ code }] = await couponsOf(jana);
    const paidWithIt = await buy(shop, { [yarn]: 1 }, { visitor: jana, voucher: code });
    await refund(shop, order, 1);
    expect(await states()).toEqual(['used', 'withdrawn']);
    await expect(refund(shop, order, 1)).rejects.toThrow('coupon_spent');
    await cancelOrder(await shop.open(), paidWithIt.id);
    await refund(shop, order, 1);
    expect(await states()).toEqual(['withdrawn', 'withdrawn']);
    expect(await works(jana, code)).toBe(false);
  });

  test.each([
    [{ type: 2, value: 10_001 }, 'value'],
    [{ type: 5, gift_id: 77 }, 'gift_id'],
    [{ obtain_mode: 'points', points_price: null }, 'points_price'],
    [{ obtain_mode: 'purchase', product_id: 1 }, 'product_id'],
    [{ valid_days: 0 }, 'valid_days'],
  ])('the offer %j is refused for its %s', async (terms, field) => {
    const refusal = await addOffer(shop, 0, terms).catch((error) => error);
    expect(Object.keys(refusal.fields)).toEqual([field]);
  });
});

describe('with rate limits', () => {
  const shop = useShop({ env: { RATE_LIMITS: 'on' } });

  test('one address can try 30 codes in a minute', async () => {
    const tries = Array.from({ length: 31 }, (_, number) =>
      shop.visitor().get(`/api/voucher?code=K${number}`),
    );
    const refused = (await Promise.all(tries)).filter(({ status }) => status === 429);
    expect(refused).toHaveLength(1);
  });
});
