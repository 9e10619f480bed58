import { dispatchOrder } from '../../../src/shop/order-life';
import { reportSales } from '../../../src/shop/reports';
import { signedIn } from '../../support/accounts';
import { addProduct, stockOf } from '../../support/products';
import { useShop } from '../../support/shop';
import { IBAN, buy, reload } from '../../support/orders';

const shop = useShop({ settings: { 'bank.iban': IBAN } });
let admin, packer, wool;

beforeAll(async () => {
  admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
  packer = await signedIn(shop, { roles: ['ROLE_PACKER'] });
  wool = await addProduct(shop, { fields: { code: 'VLNA-1' }, price: 10, stock: 500 });
});

const pathOf = (order) => `/en/admin/orders/${order.id}`;
const order = (choices = {}) => buy(shop, { [wool]: 3 }, { payment: 2, ...choices });
const confirm = (page, changes = {}) => {
  const action = page.$('[formaction]').attr('formaction');
  page.$('main form').attr('action', action);
  return admin.submit(page, 'main form', changes);
};

async function paidOrder(choices = {}) {
  const placed = await order(choices);
  await admin.submit(await admin.get(pathOf(placed)), '#pay');
  return reload(shop, placed);
}

test('the first invoice takes the chosen number, and the series then goes on without a gap', async () => {
  const save = async (changes) =>
    admin.submit(await admin.get('/admin/invoices/series'), '#edit', changes);
  await save({ 'invoices.first_number': 41 });
  await paidOrder();
  expect((await save({ 'invoices.format': 'DO{YYYY}{NNNNNN}' })).status).toBe(422);
  await save({ 'invoices.first_number': 7, 'invoices.format': 'F{YY}-{NNNN}' });
  await paidOrder();
  expect(await shop.db('invoices').orderBy('id').pluck('number')).toEqual([
    'FA2026000041',
    'F26-0042',
  ]);
  expect((await admin.get('/admin/invoices?q=kovacova&month=2026-03')).$('tbody tr')).toHaveLength(
    2,
  );
});

test('an order is found by its number, name or phone, however it is written', async () => {
  const { number } = await order({ form: { lastName: 'Žltá', contact: '0905 777 888' } });
  for (const text of [number, 'ZLTA', '0905 777 888', '+421 905/777-888', '00421905777888']) {
    const page = await packer.get(`/admin/orders?sort=-total&q=${encodeURIComponent(text)}`);
    expect(page.$('tbody a').text()).toBe(String(number));
  }
});

test('a payment form sent twice counts once', async () => {
  const placed = await order();
  const page = await admin.submit(await admin.get(pathOf(placed)), '#pay', { amount: '5,50' });
  await admin.submit(page, '#question');
  const after = await admin.submit(page, '#question');
  expect((await reload(shop, placed)).paid).toBe(550);
  expect(after.$('.order-timeline').text()).toContain('Received €5.50');
});

test('a packer writes notes, and can do nothing with money', async () => {
  const placed = await order();
  const page = await packer.submit(await packer.get(pathOf(placed)), '#note', {
    text: '<b>Fragile',
  });
  expect(page.$('.order-timeline').text()).toContain('Note: <b>Fragile');
  expect(page.$('#pay, #cancel')).toHaveLength(0);
  const fields = { ids: placed.id, action: 'pay', key: 'k' };
  expect((await packer.post('/admin/orders/bulk', fields)).status).toBe(403);
  expect((await packer.get('/admin')).$('.sales-chart')).toHaveLength(0);
});

test('a bulk cancellation asks first, then changes what it can and names the rest', async () => {
  const [sent, waiting] = [await paidOrder(), await order()];
  await dispatchOrder(await shop.open(), sent.id);
  const question = await admin.post('/admin/orders/bulk', {
    ids: [sent.id, waiting.id],
    action: 'cancel',
    key: 'k',
  });
  expect((await reload(shop, waiting)).state).toBe(waiting.state);
  const page = await admin.submit(question, '#question');
  expect(page.$('.entries a').text()).toBe(String(sent.number));
  expect((await reload(shop, waiting)).state).toBe('cancelled');
});

test('a refund is previewed, made once, listed on Today and paid out by hand', async () => {
  const paid = await paidOrder();
  const stock = await stockOf(shop, wool);
  const field = `quantity_${paid.lines[0].id}`;
  const preview = await admin.submit(await admin.get(`${pathOf(paid)}/refund`), '#refund', {
    [field]: 1,
  });
  expect(preview.$('#preview').text()).toContain('To refund€10.00');
  expect((await confirm(preview, { [field]: 2 })).status).toBe(409);
  expect((await reload(shop, paid)).credited).toBe(0);
  await confirm(preview);
  const page = await confirm(preview);
  expect(await stockOf(shop, wool)).toBe(stock + 1);
  expect((await admin.get('/en/admin')).$('.tasks').text()).toContain('Refunds due: 1');
  await admin.submit(page, 'form[action$=settle]', { inCash: 1 });
  expect(await reload(shop, paid)).toMatchObject({ refunded: 1000, refund_due: 0 });
});

test('a correction shows what is left to pay before it is confirmed', async () => {
  const paid = await paidOrder();
  const form = await admin.get(`${pathOf(paid)}/correct`);
  const preview = await admin.submit(form, '#correct', { find: 'vlna-1', street: 'Nová 5' });
  expect(preview.$('#preview').text()).toContain('Left to pay€10.00');
  await confirm(preview);
  expect(await reload(shop, paid)).toMatchObject({
    total: paid.total + 1000,
    delivery_address: { street: 'Nová 5' },
  });
});

test('a phone order is priced first, placed once, and counted in the sales', async () => {
  const salesToday = async () => (await reportSales(await shop.open())).days.steps.at(-1);
  const before = await salesToday();
  const form = await admin.get('/admin/orders/new');
  const preview = await admin.submit(form, '#phone', { find: 'VLNA-1', company: 0, payment: 2 });
  expect((await confirm(preview)).status).toBe(422);
  const buyer = {
    firstName: 'Eva',
    lastName: 'Malá',
    street: 'Dlhá 1',
    town: 'Nitra',
    zip: '94901',
  };
  const fields = { ...buyer, phone: '0903111222', email: 'eva@buyer.test' };
  await confirm(preview, fields);
  await confirm(preview, fields);
  const [placed, ...others] = await shop.db('orders').where({ email: fields.email });
  expect([placed.subtotal, others]).toEqual([1000, []]);
  expect(await salesToday()).toMatchObject({
    orders: before.orders + 1,
    revenue: before.revenue + placed.total - placed.vat - placed.alignment,
  });
});

test('a typed exchange rate issues the invoice that waited for it', async () => {
  const paid = await paidOrder({ prefix: '/cs', payment: 1 });
  await admin.submit(await admin.get('/admin/invoices'), '#rate-2026-03-09', { rate: '24,5' });
  expect(await shop.db('invoices').where({ order_id: paid.id }).pluck('exchange_rate')).toEqual([
    24.5,
  ]);
});

test('a failed job can be retried or discarded', async () => {
  const failure = { last_error: 'Refused', failed_at: 1 };
  const [one, other] = await shop.db('jobs').limit(2).pluck('id');
  await shop.db('jobs').whereIn('id', [one, other]).update(failure);
  const page = await admin.get('/admin/jobs');
  await admin.submit(page, `form[action$="/${one}/retry"]`);
  await admin.submit(page, `form[action$="/${other}/discard"]`);
  expect(await shop.db('jobs').whereIn('id', [one, other]).pluck('failed_at')).toEqual([null]);
});

test('failed jobs are found by their error, and retried together', async () => {
  const ids = await shop.db('jobs').orderBy('id', 'desc').limit(2).pluck('id');
  await shop.db('jobs').whereIn('id', ids).update({ last_error: 'Mailbox is full', failed_at: 1 });
  const page = await admin.get('/admin/jobs?q=mailbox&sort=-time');
  expect(page.$('tbody tr')).toHaveLength(2);
  await admin.submit(page, '#bulk', { ids });
  expect(await shop.db('jobs').whereIn('id', ids).pluck('failed_at')).toEqual([null, null]);
});
