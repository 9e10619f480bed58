import { addDemoBranches } from '../../../src/cli/demo/branches';
import { COMPANY } from '../../../src/common/delivery';
import { dispatchOrder } from '../../../src/shop/order-life';
import { VOUCHER_TYPE, saveVoucher } from '../../../src/shop/promotions';
import { signedIn } from '../../support/accounts';
import { BUYER, IBAN, buy, reload } from '../../support/orders';
import { addProduct, stockOf } from '../../support/products';
import { useShop } from '../../support/shop';

const shop = useShop({ settings: { 'bank.iban': IBAN } });
let admin, wool;

beforeAll(async () => {
  admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
  wool = await addProduct(shop, { fields: { code: 'VLNA-1' }, price: 10, stock: 500 });
});

const open = (order) => admin.get(`/en/admin/orders/${order.id}`);
const act = async (order, action, fields = {}) =>
  admin.submit(await open(order), `form[action$="/${action}"]`, fields);
const refundsOf = (order) =>
  shop.db('refunds').where({ order_id: order.id }).select('amount', 'iban');
const documentsOf = (order) =>
  shop.db('invoices').where({ order_id: order.id }).orderBy('id').pluck('total');

async function paidOrder(extra = 0) {
  const order = await buy(shop, { [wool]: 3 }, { payment: 2 });
  const page = await act(order, 'pay', { amount: (order.total + extra) / 100 });
  if (extra !== 0) await admin.submit(page, '#question');
  return order;
}

test('a cancelled order is restocked and credited once, and its refund takes an IBAN', async () => {
  const stock = await stockOf(shop, wool);
  const order = await paidOrder();
  const page = await open(order);
  await admin.submit(page, '#cancel', { note: 'Omyl' });
  await admin.submit(page, '#cancel', { note: 'Omyl' });
  expect(await stockOf(shop, wool)).toBe(stock);
  expect((await documentsOf(order)).map(Math.abs)).toEqual([order.total, order.total]);

  const saving = (await open(order)).$('[formaction$=iban]').attr('formaction');
  const refused = await admin.post(saving, { iban: 'SK00 1234' });
  expect([refused.status, refused.$('[name=iban]').val()]).toEqual([422, 'SK00 1234']);
  await admin.post(saving, { iban: 'sk31 1200 0000 1987 4263 7541' });
  expect(await refundsOf(order)).toEqual([{ amount: order.total, iban: IBAN }]);
});

test('a sent order is marked as delivered', async () => {
  const order = await paidOrder();
  await dispatchOrder(await shop.open(), order.id);
  const page = await act(order, 'deliver');
  expect((await reload(shop, order)).fulfilment).toBe('delivered');
  expect(page.$('form[action$=deliver]')).toHaveLength(0);
});

test('an uncollected parcel is restocked and credited in one action', async () => {
  const stock = await stockOf(shop, wool);
  const order = await paidOrder();
  await dispatchOrder(await shop.open(), order.id);
  await act(order, 'return', { iban: IBAN });
  expect(await stockOf(shop, wool)).toBe(stock);
  expect(await documentsOf(order)).toHaveLength(2);
  expect(await refundsOf(order)).toEqual([{ amount: order.total, iban: IBAN }]);
});

test('a surplus is refunded once, without a credit note', async () => {
  const order = await paidOrder(250);
  const page = await open(order);
  await admin.submit(page, '#surplus', { iban: IBAN });
  await admin.submit(page, '#surplus', { iban: IBAN });
  expect(await refundsOf(order)).toEqual([{ amount: 250, iban: IBAN }]);
  expect(await documentsOf(order)).toEqual([order.total]);
  expect((await open(order)).$('#surplus, form[action$=resolve]')).toHaveLength(0);
});

test('a short payment that is marked as resolved is still owed', async () => {
  const order = await paidOrder(-200);
  const page = await act(order, 'resolve');
  expect(page.$('form[action$=resolve]')).toHaveLength(0);
  expect(page.words()).toContain('Left to pay€2.00');
});

test('a phone order goes to a pickup point, with a voucher', async () => {
  await addDemoBranches(await shop.open());
  await saveVoucher(await shop.open(), { code: 'TEL', type: VOUCHER_TYPE.amount, value: 200 });
  const buyer = { ...BUYER, phone: BUYER.contact, email: 'tel@buyer.test' };
  const choices = { find: 'VLNA-1', company: COMPANY.packeta, payment: 2, voucher: 'tel' };
  const form = await admin.get('/admin/orders/new');
  const points = await admin.submit(form, '#phone', { ...buyer, ...choices });
  expect(points.$('[formaction]')).toHaveLength(0);
  const point = points.$('[name=package_location] option:contains(Trnava)').attr('value');
  const priced = await admin.submit(points, '#phone', { package_location: point });
  priced.$('#phone').attr('action', priced.$('[formaction]').attr('formaction'));
  await admin.submit(priced, '#phone');
  const placed = await shop.db('orders').where({ email: buyer.email }).first();
  expect(placed).toMatchObject({ discount: 200, pickup_point: { city: 'Trnava' } });
});

test('in a phone order the cursor waits where the call goes on', async () => {
  await addProduct(shop, { name: 'Ihlica tenká' });
  const thick = await addProduct(shop, { name: 'Ihlica hrubá' });
  let page = await admin.get('/en/admin/orders/new');
  const focusAfter = async (typed) => {
    page = await admin.submit(page, '#phone', typed);
    expect(page.$('[autofocus]')).toHaveLength(1);
    return page.$('[autofocus]').attr('name') ?? page.words('[autofocus]');
  };
  expect(page.$('[autofocus]').attr('name')).toBe('find');
  expect(await focusAfter({ find: 'ihlica' })).toMatch(/^quantity_/);
  expect(await focusAfter({ [`quantity_${thick}`]: 2 })).toBe('find');
  expect(await focusAfter({ phone: BUYER.contact })).toBe('company');
  expect(await focusAfter({ company: COMPANY.courier })).toBe('payment');
  expect(await focusAfter({ payment: 2 })).toBe('Recalculate');
  expect(await focusAfter({ voucher: 'NONE' })).toContain('Voucher code');
});

test("an order is packed and sent without leaving the order's page", async () => {
  const order = await paidOrder();
  const packed = await admin.submit(await open(order), 'form:has([name=step])');
  expect(packed.words('h1')).toContain(String(order.number));
  expect((await admin.submit(packed, '#parcel')).$('.order-timeline')).toHaveLength(1);
  expect((await reload(shop, order)).fulfilment).toBe('sent');
});
