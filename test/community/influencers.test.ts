import { DAY } from '../../src/common/dates';
import {
  afterOrderChanged,
  cancelOrder,
  dispatchOrder,
  markDelivered,
} from '../../src/shop/order-life';
import { VOUCHER_TYPE, saveVoucher } from '../../src/shop/promotions';
import { listInfluencerVouchers, loadEarnings } from '../../src/shop/sellers';
import { transact } from '../../src/shop/shop';
import { pay, refundPiece } from '../documents/order-steps';
import { signIn, signedIn } from '../support/accounts';
import { BUYER, IBAN, buy } from '../support/orders';
import { addProduct } from '../support/products';
import { useShop } from '../support/shop';

const shop = useShop({ settings: { 'bank.iban': IBAN, 'prices.czk_rate': 25 } });
const PAGE = '/moje/influencer-kupony';
let admin, product;
beforeAll(async () => {
  admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
  product = await addProduct(shop, { price: 20 });
});

async function addInfluencer(code) {
  const visitor = await signedIn(shop, { roles: ['ROLE_INFLUENCER'] });
  const voucherId = await saveVoucher(await shop.open(), {
    code,
    type: VOUCHER_TYPE.percent,
    value: 1000,
  });
  const path = `/admin/influencers/${visitor.accountId}`;
  return {
    visitor,
    voucherId,
    path,
    assign: (rate, typed = code) => admin.post(`${path}/assign`, { code: typed, rate }),
    order: (options = {}) => buy(shop, { [product]: 2 }, { voucher: code, ...options }),
    figures: async () => (await listInfluencerVouchers(await shop.open(), visitor.accountId))[0],
    earnings: async () => loadEarnings(await shop.open(), visitor.accountId),
  };
}

test('only orders placed while the voucher is assigned earn, and a cancellation undoes it', async () => {
  const eva = await addInfluencer('EVA');
  const earlier = await eva.order();
  shop.clock.advance(1);
  await eva.assign(10);
  await pay(shop, earlier);
  await cancelOrder(await shop.open(), (await eva.order()).id);
  await pay(shop, await eva.order());
  await admin.post(`${eva.path}/unassign`, { voucher: eva.voucherId });
  await pay(shop, await eva.order());
  expect(await eva.figures()).toMatchObject({
    rate: null,
    uses: 1,
    turnover: 3600,
    commission: 360,
  });
  expect((await eva.earnings()).earned).toBe(360);
});

test('an order in crowns earns euros at the exchange rate of its day', async () => {
  const iva = await addInfluencer('IVA');
  await iva.assign(10);
  const order = await iva.order({ prefix: '/cs' });
  await shop.set({ 'prices.czk_rate': 30 });
  await pay(shop, order);
  await transact(await shop.open(), (opened) => afterOrderChanged(opened, order.id));
  expect(await iva.figures()).toMatchObject({ turnover: 3600, commission: 360 });
});

test("an unknown code, another's voucher and a rate over 100 % are refused", async () => {
  const [ada, ela] = [await addInfluencer('ADA'), await addInfluencer('ELA')];
  await ada.assign(5);
  expect((await ela.assign(9, 'ada')).words('.error-summary')).toContain('inému influencerovi');
  expect((await ela.assign(9, 'NIC')).words('.error-summary')).toContain('neexistuje');
  expect((await ela.assign(101)).status).toBe(422);
  expect([(await ada.figures()).rate, await ela.figures()]).toEqual([500, undefined]);
  expect((await ela.visitor.get(PAGE)).words()).not.toContain('ADA');
  expect((await admin.get(PAGE)).status).toBe(403);
  expect((await admin.get('/admin/influencers')).words('tbody')).toContain(ada.visitor.email);
});

test('commission on a delivered order is not earned until the shop has been paid', async () => {
  const ola = await addInfluencer('OLA');
  await ola.assign(10);
  const order = await ola.order();
  await dispatchOrder(await shop.open(), order.id, { allowUnpaid: true });
  await markDelivered(await shop.open(), order.id);
  shop.clock.advance(14 * DAY);
  await signIn(admin, admin.email);
  expect(await ola.earnings()).toMatchObject({ earned: 0, waiting: 0, available: 0 });
  expect(await ola.figures()).toMatchObject({ uses: 1, turnover: 0, commission: 0 });
  await pay(shop, order);
  expect(await ola.earnings()).toMatchObject({ waiting: 0, available: 360 });
});

test('commission keeps its rate, is owed 14 days after delivery, and a refund takes it back', async () => {
  const nina = await addInfluencer('NINA');
  await nina.assign('7,5');
  const order = await nina.order();
  await nina.assign(50);
  await pay(shop, order);
  await dispatchOrder(await shop.open(), order.id);
  await markDelivered(await shop.open(), order.id);
  const page = await nina.visitor.get(PAGE);
  expect(page.words('tbody')).toBe('NINA50 %136,00 €2,70 €');
  for (const secret of [BUYER.lastName, BUYER.email, order.reference])
    expect(page.text).not.toContain(secret);
  expect((await admin.post(`${nina.path}/payout`, { amount: 1 })).status).toBe(422);

  shop.clock.advance(14 * DAY - 1);
  expect(await nina.earnings()).toMatchObject({ waiting: 270, available: 0 });
  shop.clock.advance(1);
  admin = await signIn(shop.visitor(), admin.email);
  const form = await admin.get(nina.path);
  await admin.submit(form, '#payout');
  expect((await admin.submit(form, '#payout')).words('#vyplaty')).toContain('2,70 €');
  await refundPiece(shop, order, { iban: IBAN });
  expect(await nina.earnings()).toEqual({ earned: 135, paid: 270, waiting: 0, available: -135 });
});
