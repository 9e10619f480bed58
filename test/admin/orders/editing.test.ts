import { DAY, HOUR, dayOf } from '../../../src/common/dates';
import { COMPANY, PAYMENT, SPOT_PAYMENT } from '../../../src/common/delivery';
import { reversePayment } from '../../../src/shop/bank';
import { checkBooks } from '../../../src/shop/books';
import { saveCreditTerms } from '../../../src/shop/credit';
import { rememberContact, setPriceGroup } from '../../../src/shop/customers';
import { chaseUnpaidOrders } from '../../../src/shop/deadlines/order-deadlines';
import { issueGiftCard } from '../../../src/shop/gift-cards';
import { correctOrder, dispatchOrder, refundOrder } from '../../../src/shop/order-life';
import { amountDue, findOrder } from '../../../src/shop/orders';
import { packOrders } from '../../../src/shop/parcels';
import { noteStatementCoverage } from '../../../src/shop/payments';
import { saveBranches } from '../../../src/shop/shipping';
import { addList, setBreaks } from '../../catalog/pricing-terms';
import { lifeOf, pick, refusal, statesOf } from '../../order-life/life';
import { useGatewayShop } from '../../payments/gateway-shop';
import { addAccount, signIn, signedIn } from '../../support/accounts';
import { startFakeCarriers } from '../../support/carriers';
import { BUYER, buy, reload } from '../../support/orders';
import { addProduct } from '../../support/products';
import { SENDER, buyParcel } from '../dispatch/orders';

const { shop, order40, start, push, problemsOf } = useGatewayShop();
const life = lifeOf(shop);
let admin, staffEmail, carriers, wool;

const branch = (code, street) => ({
  ...{ code, name: `Trafika ${code}`, place: '', street, city: 'Trnava', zip: '91701' },
  ...{ country: 'sk', latitude: 48.3, longitude: 17.5, active: true, isLocker: false },
  ...{ takesCash: code !== '3', takesCard: true, maxWeightGrams: null, hours: [], photos: [] },
});

beforeAll(async () => {
  carriers = await startFakeCarriers();
  const open = await shop.open();
  const companies = open.settings['shipping.companies'].map((each) =>
    each.id === COMPANY.personalPickup ? { ...each, enabled: true } : each,
  );
  await shop.set({ ...SENDER, ...carriers.settings, 'shipping.companies': companies });
  const points = [branch('4321', 'Dlhá 5'), branch('2', 'Krátka 2'), branch('3', 'Úzka 3')];
  for await (const saved of saveBranches(open, { company: COMPANY.packeta, branches: points })) {
    expect(saved.created).toBe(3);
  }
  ({ email: staffEmail } = await signedIn(shop, { roles: ['ROLE_ADMIN'] }));
  wool = await addProduct(shop, { name: 'Vlna', price: 10, fields: { code: 'VLNA' } });
});
beforeEach(async () => {
  await shop.db('jobs').delete();
  admin = await signIn(shop.visitor(), staffEmail);
});
afterEach(async () => expect(await checkBooks(await shop.open())).toEqual([]));
afterAll(() => carriers.stop());

const editor = (order) => admin.get(`/en/admin/orders/${order.id}/correct`);
const preview = async (order, fields) => admin.submit(await editor(order), '#correct', fields);

function confirm(page, form = '#correct') {
  page.$(form).attr('action', page.$('[formaction$=confirm]').attr('formaction'));
  return admin.submit(page, form);
}

async function edit(order, fields) {
  const page = await preview(order, fields);
  expect(page.words('.field-error')).toBe('');
  await confirm(page);
  return reload(shop, order);
}

/** 20.00 of wool, and 2.90 for Packeta. */
const toPoint = (choices) =>
  buyParcel(shop, { [wool]: 2 }, { company: COMPANY.packeta, payment: 2, ...choices });

async function paidToPoint() {
  const order = await buy(shop, { [wool]: 2 }, { payment: 2 });
  return life.pay(await edit(order, { company: COMPANY.packeta, package_location: '4321' }));
}

test('a form that is sent untouched changes nothing', async () => {
  const order = await edit(await toPoint(), {
    extra_name_0: 'Stuha',
    extra_price_0: '1',
    discount: '2',
  });
  expect((await edit(order, {})).revision).toBe(order.revision);
});

test('the history of a correction names what went out and what came in', async () => {
  const changes = { [`quantity_${wool}`]: '1', extra_name_0: 'Stuha', extra_price_0: '10' };
  const page = await admin.get(`/en/admin/orders/${(await edit(await toPoint(), changes)).id}`);
  expect(page.words('.order-timeline')).toContain(': -1 × Vlna, +1 × Stuha');
  expect(page.words('main')).toContain('Slovakia');
});

test('a packed order moves to a courier: its packet is cancelled, and the difference is due', async () => {
  const order = await paidToPoint();
  expect(order.total).toBe(2290);
  await packOrders(await shop.open(), [order.id]);
  const { tracking_number: barcode } = await reload(shop, order);
  expect(barcode).not.toBe('');
  const moved = await edit(order, { company: COMPANY.courier });
  expect(moved).toMatchObject({ pickup_point: null, total: 2490, fulfilment: 'waiting' });
  expect(amountDue(moved)).toBe(200);
  const documents = await life.documents(order);
  expect(pick(documents, 'total')).toEqual([2290, -2290, 2490]);
  expect(documents[2].delivery_address.street).toBe(BUYER.street);
  await shop.runJobs();
  expect(await shop.db('packets').where({ order_id: order.id })).toEqual([]);
  expect((await reload(shop, order)).tracking_number).toBe('');
  expect((await shop.mails()).at(-1).text).toContain('2,00');
});

test('cash on delivery adds its fee and takes it away, and the postage stays', async () => {
  const order = await buy(shop, { [wool]: 2 }, { payment: 2 });
  expect((await edit(order, { payment: 1 })).total).toBe(2490);
  expect((await edit(order, { payment: 2 })).total).toBe(2390);
});

test('a point that takes no cash is refused for cash on delivery, and a carrier needs its point', async () => {
  const order = await buy(shop, { [wool]: 2 }, { payment: 1 });
  const page = await preview(order, { company: COMPANY.packeta });
  expect(page.$('[name=package_location][aria-invalid] option')).toHaveLength(4);
  const refused = await admin.submit(page, '#correct', { package_location: '3' });
  expect(refused.words('.field-error')).toContain('does not go with this delivery');
});

test('a voucher for free shipping pays the new carrier too, but not the fee', async () => {
  const order = await buy(shop, { [wool]: 2 }, { payment: 2, voucher: await life.voucher(3, 0) });
  const moved = await edit(order, { company: COMPANY.expressCourier, payment: 1 });
  expect(moved).toMatchObject({ shipping: 690, discount: 590, total: 2100 });
});

test('a price, a free line and a discount reach the invoice, and the rest is owed back', async () => {
  const order = await life.pay(await buy(shop, { [wool]: 2 }, { payment: 2 }));
  const extra = { extra_name_0: 'Návod <na mieru>', extra_price_0: '4', extra_vat_0: 'books' };
  const fields = { [`price_${wool}`]: '8,00', ...extra, discount: '10', discountKind: 'percent' };
  expect(await edit(order, fields)).toMatchObject({ total: 2190, refund_due: 200 });
  const { lines } = (await life.documents(order)).at(-1);
  expect(lines.map((line) => [line.kind, line.total, line.vat_rate])).toEqual([
    ['goods', 1440, 23],
    ['service', 360, 5],
    ['shipping', 390, 23],
  ]);
  const tracker = await shop.visitor().get(`/en/sledovanie-zasielky/${order.reference}`);
  expect(tracker.words('main')).toMatch(/Návod <na mieru>.*Discount/);
  expect(tracker.words('main')).not.toContain('Voucher');
  // The typed price and the percentage hold for another quantity.
  expect((await edit(order, { [`quantity_${wool}`]: 3 })).staff_discount).toBe(280);
});

test.each([
  [{ discount: '20,01' }, 'discount'],
  [{ discount: '101', discountKind: 'percent' }, 'discount'],
  [{ extra_price_0: '3' }, 'extra_name_0'],
  [{ extra_name_0: 'Stuha', extra_price_0: '-3' }, 'extra_price_0'],
  [{ postage: 'veľa' }, 'postage'],
])('%j is refused at its field', async (fields, name) => {
  const page = await preview(await toPoint(), fields);
  expect(page.$('[aria-invalid]').attr('name')).toBe(name);
  expect(page.$('[formaction$=confirm]')).toHaveLength(0);
});

test('an order goes on invoice only within the limit of a buyer who may pay so', async () => {
  const visitor = await signedIn(shop);
  const order = await buy(shop, { [wool]: 2 }, { payment: 2, visitor });
  const onInvoice = () => life.run(correctOrder, order, { delivery: { payment: PAYMENT.invoice } });
  const allow = async (limit) =>
    saveCreditTerms(await shop.open(), { account_id: order.account_id }, { dueDays: 14, limit });
  await expect(onInvoice()).rejects.toMatchObject({ status: 422 });
  await allow(2000);
  await expect(onInvoice()).rejects.toEqual(refusal('credit_limit'));
  await allow(3000);
  expect((await edit(order, { payment: PAYMENT.invoice })).due_days).toBe(14);
  expect((await edit(order, { payment: PAYMENT.transfer })).due_days).toBeNull();
  await expect(life.run(dispatchOrder, order)).rejects.toEqual(refusal('unpaid'));
});

test('an order without VAT cannot pass to a buyer whose number was not confirmed', async () => {
  const order = await buy(
    shop,
    { [wool]: 2 },
    { prefix: '/cs', form: { companyVat: 'CZ25123891' } },
  );
  const vat_proof = JSON.stringify({ vatNumber: 'CZ25123891' });
  await shop.db('orders').where({ id: order.id }).update({ vat_proof });
  const page = await preview(order, { companyVat: '' });
  expect(page.words('.alert.danger')).toContain('without VAT for the number CZ25123891');
  expect((await edit(order, { street: 'Krátká 1' })).revision).toBe(2);
});

test('a card payment of the old amount is returned in part, or the rest is asked for', async () => {
  const [cheaper, dearer] = [await order40(), await order40()];
  const attempts = [await start(cheaper), await start(dearer)];
  await edit(cheaper, { discount: '5' });
  await edit(dearer, { company: COMPANY.courier });
  for (const attempt of attempts) await push(Object.assign(attempt, { status: 'PAID' }));
  expect(await life.refunds(cheaper)).toMatchObject([{ amount: 500, gateway: 'comgate' }]);
  expect(await problemsOf(cheaper)).toEqual([]);
  expect(amountDue(await reload(shop, dearer))).toBe(100);
  expect((await life.mails(dearer)).at(-1)).toBe('reminder');
});

test('a refund of all that was to be sent leaves downloads, and no parcel or packet', async () => {
  const pattern = await addProduct(shop, { price: 5, fields: { type: 'attachment' } });
  const choices = { company: COMPANY.packeta, payment: 2, form: { consentDigital: 1 } };
  const order = await life.pay(await buyParcel(shop, { [wool]: 1, [pattern]: 1 }, choices));
  await packOrders(await shop.open(), [order.id]);
  expect(await shop.db('packets').where({ order_id: order.id })).toHaveLength(1);
  const { id } = order.lines.find((line) => line.product_id === wool);
  const left = await life.run(refundOrder, order, { quantities: { [id]: 1 }, key: 'a' });
  expect(statesOf(left)).toEqual(['completed', 'paid', 'delivered']);
  expect(left).toMatchObject({ company: null, refund_due: order.total - 500 });
  await shop.runJobs();
  expect(await shop.db('packets').where({ order_id: order.id })).toEqual([]);
});

async function phone(fields) {
  const form = await admin.get('/en/admin/orders/new');
  const found = await admin.submit(form, '#phone', { find: 'VLNA' });
  const answer = await confirm(await admin.submit(found, '#phone', fields), '#phone');
  const { id } = await shop.db('orders').orderBy('id', 'desc').first();
  return { answer, order: await findOrder(await shop.open(), { id }) };
}

test("a phone order has the customer's price list or a better break, and joins their account", async () => {
  const { accountId, email } = await addAccount(shop);
  await addList(shop, 'club', { discount: 1000 });
  await setPriceGroup(await shop.open(), accountId, 'club');
  await setBreaks(shop, wool, { 10: 7 });
  const fields = { ...BUYER, phone: BUYER.contact, email, company: 0, payment: 2 };
  const { order } = await phone(fields);
  expect(order).toMatchObject({ account_id: accountId, price_group: 'club', subtotal: 900 });

  await rememberContact(
    await shop.open(),
    { account_id: accountId, kind: 'delivery' },
    order.delivery_address,
  );
  const known = { phone: BUYER.contact, email, company: 0, payment: 2, [`quantity_${wool}`]: 10 };
  const { order: next } = await phone(known);
  expect(next).toMatchObject({ subtotal: 7000, delivery_address: order.delivery_address });
});

test('personal pickup needs only a name, is paid on the spot, and no mail fails', async () => {
  const fields = { lastName: 'Malá', company: COMPANY.personalPickup, payment: SPOT_PAYMENT.cash };
  const { order } = await phone(fields);
  expect(order).toMatchObject({ email: '', phone: '', payment_state: 'paid', total: 1000 });
  expect(await shop.db('payments').where({ order_id: order.id }).pluck('source')).toEqual(['cash']);
  expect((await edit(order, { discount: '1' })).refund_due).toBe(100);
  const toCarrier = await preview(order, { company: COMPANY.courier });
  expect(toCarrier.$('[name=street][aria-invalid], [name=email][aria-invalid]')).toHaveLength(2);
  await life.run(dispatchOrder, order);
  await shop.runJobs();
  expect(await shop.db('jobs').whereNotNull('last_error')).toEqual([]);
  const [invoice] = await life.documents(order);
  const paths = [
    `/moje/faktury/${invoice.number}`,
    `/pdf/${order.reference}`,
    `/sledovanie-zasielky/${order.reference}`,
  ];
  for (const path of paths) expect((await admin.get(path)).status).toBe(200);
});

const AT_COUNTER = { lastName: 'Malá', company: COMPANY.personalPickup };

test('a gift card leaves whole coins to pay in cash on the spot', async () => {
  const { code } = await issueGiftCard(await shop.open(), {
    amount: 333,
    currency: 'EUR',
    note: '',
  });
  const { order } = await phone({ ...AT_COUNTER, payment: SPOT_PAYMENT.cash, giftCard: code });
  const receipts = await shop.db('payments').where({ order_id: order.id }).orderBy('id');
  expect(pick(receipts, 'amount')).toEqual([330, 670]);
});

test("the accountant's list of payments tells the card terminal from other ways", async () => {
  const { order } = await phone({ ...AT_COUNTER, payment: SPOT_PAYMENT.card });
  const month = dayOf(order.created_at).slice(0, 7);
  const { text } = await admin.get(`/en/admin/accounting/payments?month=${month}`);
  expect(text).toMatch(new RegExp(`${order.number};.*Card terminal`));
});

test('a business that collects in person needs its address, whichever of its numbers is given', async () => {
  const fields = { ...AT_COUNTER, payment: SPOT_PAYMENT.cash, companyVat: 'SK2022749619' };
  expect((await phone(fields)).answer.$('[name=street][aria-invalid]')).toHaveLength(1);
});

test('an order cannot be left without the e-mail that brings its files or its reminders', async () => {
  const pattern = await addProduct(shop, { price: 5, fields: { type: 'attachment' } });
  const { order } = await phone({ ...AT_COUNTER, payment: SPOT_PAYMENT.cash });
  const items = [wool, pattern].map((id) => ({ id, quantity: 1 }));
  await expect(life.run(correctOrder, order, { items })).rejects.toMatchObject({ status: 422 });
  const visitor = await signedIn(shop);
  const terms = { dueDays: 14, limit: null };
  await saveCreditTerms(await shop.open(), { account_id: visitor.accountId }, terms);
  const billed = await buy(shop, { [wool]: 2 }, { payment: PAYMENT.invoice, visitor });
  const page = await preview(billed, { company: COMPANY.personalPickup, email: '' });
  expect(page.$('[aria-invalid]').attr('name')).toBe('email');
});

test('the shop claims no confirmation and no reminder to a buyer who gave no e-mail', async () => {
  const { order } = await phone({ ...AT_COUNTER, payment: PAYMENT.transfer });
  const tracker = await admin.get(`/sledovanie-zasielky/${order.reference}`);
  expect(tracker.words('main')).not.toContain('Potvrdenie posielame');
  shop.clock.advance(4 * DAY);
  await chaseUnpaidOrders(await shop.open());
  expect((await reload(shop, order)).reminded_at).toBeNull();
});

test('a shopper cannot say that they pay on the spot', async () => {
  const visitor = shop.visitor();
  await visitor.post('/api/cart/add', { id: wool, quantity: 1 });
  const answer = await visitor.post('/api/cart/shipping', {
    company: 0,
    payment: SPOT_PAYMENT.cash,
  });
  expect(answer.status).toBe(422);
});

test('a closed point stands on Today and leads to another, also after a refund', async () => {
  const order = await paidToPoint();
  await life.run(refundOrder, order, { quantities: { [order.lines[0].id]: 1 }, key: 'b' });
  await shop.db('orders').whereNot({ id: order.id }).update({ pickup_point: null });
  await shop.db('branches').where({ code: '4321' }).update({ active: false });
  const link = async () => (await admin.get('/en/admin')).$('a[href$="correct#delivery"]');
  expect((await link()).attr('href')).toBe(`/en/admin/orders/${order.id}/correct#delivery`);
  expect((await editor(order)).words('#delivery')).toContain('The pickup point is closed');
  const moved = await edit(order, { package_location: '2' });
  expect(moved).toMatchObject({ total: 2290, pickup_point: { street: 'Krátka 2' } });
  expect(await link()).toHaveLength(0);
});

test('the time to pay starts again with another way of paying, and after a reversal', async () => {
  const [changed, reversed] = [await life.order(10), await life.pay(await life.order(10))];
  async function statesAfter(time) {
    shop.clock.advance(time);
    const days = { from: dayOf(changed.created_at), to: dayOf(shop.clock.now()) };
    await noteStatementCoverage(await shop.open(), { currency: 'EUR', ...days });
    await chaseUnpaidOrders(await shop.open());
    return [(await reload(shop, changed)).state, (await reload(shop, reversed)).state];
  }
  shop.clock.advance(6 * DAY);
  await life.run(correctOrder, changed, { delivery: { payment: PAYMENT.online } });
  const [paymentId] = await shop.db('payments').where({ order_id: reversed.id }).pluck('id');
  await life.run(reversePayment, reversed, { paymentId });
  expect(await statesAfter(2 * HOUR)).toEqual(['placed', 'placed']);
  expect(await statesAfter(2 * DAY)).toEqual(['cancelled', 'placed']);
  expect(await statesAfter(6 * DAY)).toEqual(['cancelled', 'cancelled']);
  expect(pick(await life.documents(reversed), 'total')).toEqual([1390, -1390]);
});
