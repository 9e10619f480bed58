import { DAY, dayOf } from '../../../src/common/dates';
import { ibanOfAccount } from '../../../src/common/iban';
import { openBuffer } from '../../../src/formats/source';
import { checkBooks } from '../../../src/shop/books';
import { correctOrder, dispatchOrder, markDelivered } from '../../../src/shop/order-life';
import { importFile } from '../../../src/shop/imports';
import { presumeDeliveries } from '../../../src/shop/deadlines/order-deadlines';
import { saveCouponOffer } from '../../../src/shop/loyalty';
import { signedIn } from '../../support/accounts';
import { IBAN, buy, reload } from '../../support/orders';
import { addProduct, setPrice } from '../../support/products';
import { useShop } from '../../support/shop';

const SETTLE = 'form[action$=settle]';
const CZECH_NUMBER = '19-2000145399/0800';
const CZECH_IBAN = 'CZ6508000000192000145399';

const shop = useShop({ settings: { 'bank.iban': IBAN } });
let admin, colleague, guest, wool, needles, scarf;
let buyers = 0;

beforeAll(async () => {
  admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
  colleague = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
  guest = shop.visitor();
  wool = await addProduct(shop, { name: 'Vlna', price: 7.5 });
  needles = await addProduct(shop, { name: 'Ihlice', price: 8.5 });
  scarf = await addProduct(shop, { name: 'Šál', price: 11.4 });
});
beforeEach(() => shop.db('jobs').delete());
afterEach(async () => expect(await checkBooks(await shop.open())).toEqual([]));

const place = (items, choices = {}) =>
  buy(shop, items, { payment: 2, form: { email: `buyer${++buyers}@shop.test` }, ...choices });
/** 15.30 with its postage. */
const placeScarf = (choices) => place({ [scarf]: 1 }, choices);
const open = (order, staff = admin) => staff.get(`/en/admin/orders/${order.id}`);
const tracker = (order) => guest.get(`/en/sledovanie-zasielky/${order.reference}`);
const rowsOf = (table, order) => shop.db(table).where({ order_id: order.id }).orderBy('id');
const ledgerOf = (order) => rowsOf('payments', order).pluck('amount');
const refundsOf = (order) => rowsOf('refunds', order).select('amount', 'iban');
const run = async (flow, order, ...rest) => flow(await shop.open(), order.id, ...rest);

async function pay(order, fields = {}) {
  const page = await admin.submit(await open(order), '#pay', fields);
  return page.$('#question').length > 0 ? admin.submit(page, '#question') : page;
}

async function reverse(order, fields = {}) {
  const form = await admin.get(`/en/admin/orders/${order.id}/reverse`);
  const preview = await admin.submit(form, '#reverse', fields);
  const confirming = preview.$('#reverse [formaction]').attr('formaction');
  if (!confirming) return preview;
  preview.$('#reverse').attr('action', confirming);
  return admin.submit(preview, '#reverse');
}

async function readStatement(order, account = '') {
  const day = dayOf(shop.clock.now()).split('-').reverse().join('.');
  const rows = [
    'Dátum spracovania;Suma;Mena;Variabilný symbol;Protiúčet',
    `${day};${(order.total / 100).toFixed(2).replace('.', ',')};EUR;${order.number};${account}`,
  ];
  await importFile(await shop.open(), await openBuffer(Buffer.from(rows.join('\r\n'))), {});
}

describe('recording a payment', () => {
  test('1535 for an order of 15.30 is asked about, and booked only after a yes', async () => {
    const order = await placeScarf();
    const question = await admin.submit(await open(order), '#pay', { amount: '1535' });
    expect(question.words('h1')).toContain('Did €1,535.00 really come?');
    expect(question.words('#question')).toContain('€1,519.70');
    expect(await ledgerOf(order)).toEqual([]);
    await admin.submit(question, '#question');
    expect(await ledgerOf(order)).toEqual([153_500]);
  });

  test('two people who record the same payment at once book it once', async () => {
    const order = await placeScarf();
    const pages = [await open(order), await open(order, colleague)];
    const answers = await Promise.all([
      admin.submit(pages[0], '#pay'),
      colleague.submit(pages[1], '#pay'),
    ]);
    expect(await ledgerOf(order)).toEqual([1530]);
    expect(answers.map((answer) => answer.words('#question')).join()).toContain(
      'recorded meanwhile',
    );
  });

  test("a yes given before a colleague's part payment does not book that part again", async () => {
    const order = await placeScarf();
    const question = await colleague.submit(await open(order, colleague), '#pay', { amount: '5' });
    await pay(order, { amount: '5' });
    expect((await colleague.submit(question, '#question')).words()).toContain('recorded meanwhile');
    expect(await ledgerOf(order)).toEqual([500]);
  });
});

describe('reversing a payment', () => {
  test('the right amount replaces a mistyped one, and the refund of its surplus is dropped', async () => {
    const order = await placeScarf();
    await admin.submit(await pay(order, { amount: '1535' }), '#surplus', { iban: IBAN });
    const page = await reverse(order, { amount: '15,30' });
    expect(await ledgerOf(order)).toEqual([153_500, -153_500, 1530]);
    expect(await reload(shop, order)).toMatchObject({ payment_state: 'paid', refund_due: 0 });
    expect(await rowsOf('invoices', order)).toHaveLength(1);
    expect(page.$('form[action$=resolve]')).toHaveLength(0);
  });

  test('the order is unpaid and cannot be sent, and paying it again issues no second invoice', async () => {
    const order = await placeScarf();
    await pay(order);
    await reverse(order);
    expect(await reload(shop, order)).toMatchObject({ payment_state: 'unpaid', paid_at: null });
    await expect(run(dispatchOrder, order)).rejects.toMatchObject({ code: 'unpaid' });
    expect((await shop.mails(order.email)).at(-1).subject).toContain('čaká na zaplatenie');
    await readStatement(order);
    expect(await ledgerOf(order)).toEqual([1530, -1530, 1530]);
    expect(await rowsOf('invoices', order)).toHaveLength(1);
  });

  test('points and a bought coupon go with the payment, and come back with it', async () => {
    const product_id = await addProduct(shop, { price: 20, fields: { type: 'attachment' } });
    const offer = { obtain_mode: 'purchase', product_id, type: 1, value: 2000, valid_days: 365 };
    await saveCouponOffer(await shop.open(), offer);
    const visitor = await signedIn(shop);
    const order = await place(
      { [product_id]: 1 },
      { visitor, company: null, form: { consentDigital: 1 } },
    );
    const held = async () => [
      (await reload(shop, order)).state,
      (await shop.db('accounts').where({ id: visitor.accountId }).first()).points,
      (await shop.db('bought_coupons').where({ order_id: order.id, withdrawn_at: null })).length,
    ];
    const [, points] = await held();
    await pay(order);
    expect(await held()).toEqual(['completed', points + 20, 1]);
    await reverse(order);
    expect(await held()).toEqual(['placed', points, 0]);
    await pay(order);
    expect(await held()).toEqual(['completed', points + 20, 1]);
  });

  test("a statement's line waits again, and can pay another order or the same one", async () => {
    const order = await placeScarf();
    await readStatement(order);
    const { id } = await rowsOf('bank_lines', order).first();
    expect((await reverse(order, { amount: '10' })).words()).toContain('statement confirms');
    await reverse(order);
    expect((await admin.get(`/en/admin/bank/${id}`)).words()).toContain(
      'You reversed this payment',
    );
    await admin.post(`/admin/bank/${id}/assign`, { number: order.number });
    expect(await ledgerOf(order)).toEqual([1530, -1530, 1530]);
  });

  test('money that has already gone back cannot be reversed', async () => {
    const order = await placeScarf();
    const cancelled = await admin.submit(await pay(order), '#cancel', { iban: IBAN });
    await admin.submit(cancelled, SETTLE);
    expect((await reverse(order)).words()).toContain('More has been refunded');
    expect(await ledgerOf(order)).toEqual([1530, 1530]);
  });
});

describe('a claim before the carrier has paid', () => {
  /** 7.50 of an order of 20.90. */
  async function acceptClaim(isDelivered) {
    const order = await place({ [wool]: 1, [needles]: 1 }, { payment: 1 });
    expect(order.total).toBe(2090);
    await run(dispatchOrder, order);
    if (isDelivered) await run(markDelivered, order);
    const claim = { purchase: order.reference, type: 1, note: 'Trhá sa', iban: CZECH_NUMBER };
    const { id } = (await guest.post('/api/claim', claim)).json;
    const line = order.lines.find(({ product_id }) => product_id === wool);
    const decision = { outcome: 'refund', [`quantity_${line.id}`]: 1 };
    const page = await admin.submit(
      await admin.get(`/en/admin/claims/${id}`),
      '#decision',
      decision,
    );
    return { order, page };
  }

  test('7.50 is owed at once to the account of the claim, and the carrier still owes 20.90', async () => {
    const { order, page } = await acceptClaim(true);
    expect(page.words()).toContain('€7.50 has not gone yet');
    expect((await open(order)).$('#pay [name=amount]').val()).toBe('20.90');
    await pay(order);
    expect(await reload(shop, order)).toMatchObject({ paid: 2090, state: 'completed' });
    expect(await refundsOf(order)).toEqual([{ amount: 750, iban: CZECH_IBAN }]);
    await admin.submit(await open(order), SETTLE);
    expect((await admin.get(page.path)).words()).toContain('€7.50 went back to the customer');
  });

  test('nothing is paid out for a parcel that is never collected', async () => {
    const { order, page } = await acceptClaim(false);
    expect(page.words()).toContain('if you pay on delivery');
    expect((await tracker(order)).words()).toContain('Refund, if you pay on delivery€7.50');
    shop.clock.advance(8 * DAY);
    await presumeDeliveries(await shop.open());
    expect((await admin.submit(await open(order), SETTLE)).status).toBe(409);
    await admin.submit(await open(order), '#return');
    expect(await reload(shop, order)).toMatchObject({ state: 'cancelled', refund_due: 0 });
  });
});

describe("a refund's account", () => {
  test.each([
    [CZECH_NUMBER, CZECH_IBAN],
    ['2000145399 / 0800', 'CZ7908000000002000145399'],
    ['19-8742637541/1100', 'SK0911000000198742637541'],
    ['19-2000145398/0800', undefined],
  ])('%s is %s', (number, iban) => {
    expect(ibanOfAccount(number)).toBe(iban);
  });

  test("is the payer's when the statement has it, and the buyer is not asked", async () => {
    const order = await placeScarf();
    await readStatement(order, CZECH_NUMBER);
    await admin.submit(await open(order), '#cancel');
    expect(await refundsOf(order)).toEqual([{ amount: 1530, iban: CZECH_IBAN }]);
    expect((await shop.mails(order.email)).map((mail) => mail.subject).join()).not.toContain('Kam');
  });

  test('is asked of the buyer, who gives it once on the tracker and gets a confirmation', async () => {
    const order = await placeScarf();
    await admin.submit(await pay(order), '#cancel');
    expect((await shop.mails(order.email)).map((mail) => mail.text).join()).toContain(
      'nepoznáme číslo vášho účtu',
    );
    const [page, stale] = [await tracker(order), await tracker(order)];
    const refused = await guest.submit(page, '#refund-account', { iban: '124/0800' });
    expect([refused.status, refused.$('#refund [name=iban]').val()]).toEqual([422, '124/0800']);
    const saved = await guest.submit(refused, '#refund-account', { iban: CZECH_NUMBER });
    expect(saved.words('#refund')).toContain('ends in 5399');
    expect((await guest.submit(stale, '#refund-account', { iban: IBAN })).status).toBe(409);
    expect(await refundsOf(order)).toEqual([{ amount: 1530, iban: CZECH_IBAN }]);
    expect((await shop.mails(order.email)).at(-1).text).toMatch(/CZ65\s0800/);
  });

  test('is asked of staff before they mark it paid out, and what they type is kept', async () => {
    const order = await placeScarf();
    const refused = await admin.submit(await admin.submit(await pay(order), '#cancel'), SETTLE);
    expect(refused.words(SETTLE)).toContain('Enter the account');
    await admin.submit(refused, SETTLE, { iban: IBAN });
    expect(await refundsOf(order)).toEqual([{ amount: 1530, iban: IBAN }]);
    expect((await reload(shop, order)).refunded).toBe(1530);
  });
});

describe('a correction', () => {
  afterEach(() => shop.set({ 'prices.align': 'all' }));

  test.each([
    ['all', 'cod', 1065],
    ['cod', 'all', 1064],
  ])('of an order placed with rounding "%s" ignores a change to "%s"', async (then, now, total) => {
    const id = await addProduct(shop, { price: 3.37 });
    await shop.set({ 'prices.align': then });
    const order = await place({ [id]: 1 });
    await shop.set({ 'prices.align': now });
    expect((await run(correctOrder, order, { items: [{ id, quantity: 2 }] })).total).toBe(total);
  });

  test('in crowns promises points by the price that the product had', async () => {
    const id = await addProduct(shop, { price: 3.4 });
    const order = await place({ [id]: 1 }, { prefix: '/cs', payment: 1 });
    await setPrice(shop, id, 50);
    const { lines } = await run(correctOrder, order, { items: [{ id, quantity: 3 }] });
    expect(lines[0].points).toBe(10);
  });
});
