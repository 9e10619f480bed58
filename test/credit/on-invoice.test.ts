import { DAY, addDays, dayOf } from '../../src/common/dates';
import { openBuffer } from '../../src/formats/source';
import { checkBooks } from '../../src/shop/books';
import { saveCreditTerms } from '../../src/shop/credit';
import { chaseUnpaidOrders } from '../../src/shop/deadlines/order-deadlines';
import { transferOf } from '../../src/shop/documents';
import { importFile } from '../../src/shop/imports';
import { listInvoices } from '../../src/shop/invoices';
import {
  cancelOrder,
  correctOrder,
  dispatchOrder,
  issueWaitingDocuments,
  markDelivered,
  refundOrder,
} from '../../src/shop/order-life';
import { flagProblem, listOpenProblems } from '../../src/shop/payments';
import { camt } from '../bank/files';
import { place } from '../books/walk';
import { readPdf } from '../documents/read-pdf';
import { addAccount, signIn, signedIn } from '../support/accounts';
import { BUYER, IBAN, buy, fillCart, reload } from '../support/orders';
import { addProduct } from '../support/products';
import { COMPANY_DETAILS, NO_COMPANY, useShop } from '../support/shop';

const shop = useShop({ settings: { 'bank.iban': IBAN } });
const TERMS = { dueDays: 14, limit: null };
let yarn, admin;
let serial = 0;

beforeAll(async () => {
  // From 60 euros on, delivery is free.
  yarn = await addProduct(shop, { price: 100 });
  admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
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

async function sent(placing) {
  const order = await dispatchOrder(await shop.open(), (await placing).id);
  return { ...order, invoice: (await invoicesOf(order))[0] };
}

/** Reads a statement with one payment, and gives its line. */
async function transfer(payment) {
  const day = dayOf(shop.clock.now());
  const file = camt([{ id: `T${++serial}`, day, ...payment }], { from: day, to: day });
  await importFile(await shop.open(), await openBuffer(Buffer.from(file)), {});
  return shop.db('bank_lines').orderBy('id', 'desc').first();
}

async function stateOf(order) {
  return (await reload(shop, order)).payment_state;
}

async function pdfWords(content) {
  return (await readPdf(content)).join(' ').replace(/\s/g, ' ');
}

/** Leaves out what earlier tests have queued, as drawing its PDFs would only cost time. */
async function nextMail(email, cause) {
  await shop.db('jobs').delete();
  await cause();
  return (await shop.mails(email)).at(-1);
}

test('a guest and a customer without terms cannot choose payment on invoice', async () => {
  await customer(TERMS);
  for (const visitor of [shop.visitor(), (await customer()).visitor]) {
    await fillCart(visitor, { [yarn]: 1 });
    const { json } = await visitor.get('/api/cart/shipping');
    expect(json.payments.map(({ id }) => id)).not.toContain(40);
    expect((await visitor.post('/api/cart/shipping', { payment: 40 })).status).toBe(422);
  }
});

test('the goods leave unpaid, and the invoice is due the agreed days after their dispatch', async () => {
  const { account, order } = await customer(TERMS);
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

  const grown = await visitor.post('/api/cart/add', { id: yarn, quantity: 1 });
  expect(grown.json).toMatchObject({
    payment: null,
    messages: [expect.stringContaining('300,00')],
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

test('an invoiced order that is no longer on invoice gets an invoice without a due date', async () => {
  const placed = await (await customer(TERMS)).order(1);
  await transfer({ amount: placed.total, symbol: placed.number });
  const moved = await correctOrder(await shop.open(), placed.id, { delivery: { payment: 1 } });
  expect([moved.due_on, (await invoicesOf(placed)).at(-1).due_on]).toEqual([null, null]);
});

test('an unpaid transfer that is put on invoice no longer stands as overdue', async () => {
  const { id, total } = await (await customer(TERMS)).order(1, { payment: 2 });
  const open = await shop.open();
  const debt = { amount: total, currency: 'EUR', payment_id: null };
  await flagProblem(open, { order_id: id, kind: 'overdue', ...debt });
  await correctOrder(open, id, { delivery: { payment: 40 } });
  expect(await listOpenProblems(open, id)).toEqual([]);
});

test('of two orders at once that the limit covers only singly, one is placed', async () => {
  const { account } = await customer({ dueDays: 14, limit: 15_000 });
  const placing = ['sk', 'cz'].map((country) =>
    place(shop, [{ id: yarn, quantity: 1 }], { account, country, payment: 40 }),
  );
  await Promise.allSettled(placing);
  expect(
    await shop.db('orders').where({ account_id: account.accountId, payment: 40 }),
  ).toHaveLength(1);
});

test('staff allow a whole group, and give one member other terms or bar them', async () => {
  const { account, visitor } = await customer(undefined, { roles: ['ROLE_WHOLESALE'] });
  await fillCart(visitor, { [yarn]: 1 });
  const save = async (path, values) =>
    admin.submit(await admin.get(`/admin/invoices/terms/${path}`), '#edit', values);
  const offered = async () => (await visitor.get('/nakupny-kosik/doprava')).words();
  const own = `customers/${account.accountId}`;
  await save('groups/1', { mode: 'own', dueDays: 30, limit: '500,50' });
  expect(await offered()).toMatch(/Splatnosť 30 dní · Voľný limit 500,50\s€/);
  expect((await save(own, { mode: 'own', dueDays: '' })).status).toBe(422);
  const forgotten = await save(own, { limit: 100 });
  expect([forgotten.status, forgotten.$('[name=limit]').val()]).toEqual([422, '100']);
  await save(own, { mode: 'own', dueDays: 3 });
  expect(await offered()).toContain('Splatnosť 3 dni');
  await save(own, { mode: 'barred' });
  expect(await offered()).not.toContain('Na faktúru');
  expect((await admin.get('/admin/invoices/terms')).words('tbody')).toMatch(
    `${account.email}Nepovolená`,
  );
});

test('the buyer pays nothing at first, and gets the invoice with its due date with the goods', async () => {
  const { account, visitor, order } = await customer(TERMS);
  const placed = await order(1);
  const tracker = async () =>
    (await visitor.get(`/sledovanie-zasielky/${placed.reference}`)).words();
  expect(await tracker()).toContain('na úhradu budete mať 14 dní');
  expect(await tracker()).not.toContain('IBAN');
  const mail = await nextMail(account.email, () => sent(placed));
  const pdf = mail.attachments.find(({ contentType }) => contentType === 'application/pdf');
  for (const words of [mail.text, await pdfWords(pdf.content), await tracker()]) {
    expect(words).toMatch(/Dátum splatnosti\W*26\.03\.2026/);
    expect(words).toContain('SK31 1200');
  }
  const [invoice] = await invoicesOf(placed);
  const stored = await reload(shop, placed);
  expect(transferOf(await shop.open(), stored).dueOn).toBe('2026-03-26');
  expect((await visitor.get('/moje/konto')).words('#faktury tbody')).toContain(invoice.number);
  const { json } = await visitor.get(`/api/purchase/${placed.reference}`);
  expect(json).toMatchObject({ price_due: 100, due_date: '2026-03-26' });
});

test('a credit note lowers the debt and returns no money, and one for everything ends the order', async () => {
  const { account, order } = await customer(TERMS);
  const { id, lines } = await sent(order(2));
  const takeBack = async (key) =>
    refundOrder(await shop.open(), id, { quantities: { [lines[0].id]: 1 }, shipping: true, key });
  const mail = await nextMail(account.email, () => takeBack('first'));
  expect(mail.text).toMatch(/Zostáva uhradiť 100,00\s€/);
  expect(mail.attachments.map(({ filename }) => filename)).toContainEqual(
    expect.stringMatching(/^dobropis/),
  );
  expect(await takeBack('second')).toMatchObject({ state: 'cancelled', refund_due: 0 });
  expect(await shop.db('refunds').where({ order_id: id })).toEqual([]);
});

test('a transfer is paired by the order’s number or the invoice’s, and may pay several', async () => {
  const { order } = await customer(TERMS);
  const bills = [];
  for (const quantity of [3, 4, 5, 6, 7]) bills.push(await sent(order(quantity)));
  const [byOrder, byDigits, byMessage, ...together] = bills;
  await transfer({ amount: byOrder.total, symbol: byOrder.number });
  // These digits are also the number of an earlier order.
  await transfer({ amount: byDigits.total, symbol: byDigits.invoice.number.slice(2) });
  await transfer({
    amount: byMessage.total,
    message: `uhrada ${byMessage.invoice.number.toLowerCase()}.`,
  });
  const message = together.map(({ invoice }) => invoice.number).join(', ');
  expect(await transfer({ amount: 129_000, message })).toMatchObject({ state: 'waiting' });
  await transfer({ amount: 130_000, message });
  for (const bill of bills) expect(await stateOf(bill)).toBe('paid');
  expect(await invoicesOf(byOrder)).toHaveLength(1);
});

test('a payment that fits one buyer’s order and another’s invoice waits for a person', async () => {
  const other = await buy(shop, { [yarn]: 8 }, { payment: 2 });
  const bill = await sent((await customer(TERMS)).order(8));
  const numbered = (number) =>
    shop
      .db('invoices')
      .where({ id: bill.invoice.id })
      .update({ number, digits: number.slice(2) });
  await numbered(`FA${other.number}`);
  const line = await transfer({ amount: bill.total, symbol: other.number });
  expect(line).toMatchObject({ state: 'waiting', reason: 'ambiguous' });
  expect((await admin.get(`/admin/bank/${line.id}`)).words()).toContain(String(bill.number));
  expect([await stateOf(other), await stateOf(bill)]).toEqual(['unpaid', 'unpaid']);
  await numbered(bill.invoice.number);
});

test('points come only when the delivered order is paid', async () => {
  const { account, order } = await customer(TERMS);
  const bill = await sent(order(9));
  const entries = () =>
    shop.db('point_entries').where({ account_id: account.accountId, source: `order:${bill.id}` });
  await markDelivered(await shop.open(), bill.id);
  expect(await entries()).toEqual([]);
  await transfer({ amount: bill.total, symbol: bill.number });
  expect(await entries()).toMatchObject([{ value: 900 }]);
  expect((await reload(shop, bill)).state).toBe('completed');
});

test('downloads alone cannot go on invoice', async () => {
  const pattern = await addProduct(shop, { price: 5, fields: { type: 'attachment' } });
  const { visitor } = await customer(TERMS);
  await visitor.post('/api/cart/add', { id: pattern, quantity: 1 });
  expect((await visitor.post('/api/cart/shipping', { payment: 40 })).status).toBe(422);
  expect((await fillCart(visitor, { [yarn]: 1 }, { payment: 40 })).payment).toBe(40);
});

test('a transfer has a proforma, which a company also gets attached, and other ways have none', async () => {
  const form = {
    email: 'firma@buyer.test',
    companyName: 'Firma s. r. o.',
    companyNumber: '12345679',
  };
  let order;
  const mail = await nextMail(form.email, async () => {
    order = await buy(shop, { [yarn]: 1 }, { payment: 2, form });
  });
  const path = `/sledovanie-zasielky/${order.reference}/zalohova-faktura`;
  expect(mail.attachments.map(({ filename }) => filename)).toContain(
    `zalohova-faktura-${order.number}.pdf`,
  );
  for (const page of [`/sledovanie-zasielky/${order.reference}`, `/admin/orders/${order.id}`]) {
    expect((await admin.get(page)).$(`a[href="${path}"]`)).toHaveLength(1);
  }
  const words = await pdfWords((await shop.visitor().get(path)).bytes);
  expect(words).toMatch(/Nie je daňový doklad.*18\.03\.2026.*100,00 €.*SK31 1200/);
  const cash = await buy(shop, { [yarn]: 1 });
  expect((await shop.visitor().get(path.replace(order.reference, cash.reference))).status).toBe(
    404,
  );
});

test('an overdue invoice is reminded of three times, stands on Today, and is never cancelled', async () => {
  const { account, order } = await customer(TERMS);
  const bill = await sent(order(11));
  const unsent = await order(1);
  const remindersAfter = async (days) => {
    shop.clock.advance(days * DAY);
    await chaseUnpaidOrders(await shop.open());
    return (await shop.db('order_events').where({ order_id: bill.id, kind: 'reminded' })).length;
  };
  const counts = [];
  for (const days of [16, 1, 6, 1, 7, 7, 16]) counts.push(await remindersAfter(days));
  expect(counts).toEqual([0, 1, 1, 2, 3, 3, 3]);
  for (const each of [bill, unsent]) expect((await reload(shop, each)).state).toBe('placed');
  expect(transferOf(await shop.open(), bill).dueOn).toBeUndefined();

  await signIn(admin, admin.email);
  const link = (await admin.get('/admin')).$('a[href*="show=overdue"]');
  expect(link.text()).toContain('Faktúry po splatnosti');
  const list = await admin.get(`${link.attr('href')}&q=${bill.invoice.number}`);
  expect(list.words('tbody')).toMatch(/Mešká 40 dní1\s100,00\s€/);
  const debtors = await admin.get(`/admin/invoices/debtors?q=${account.email}&sort=owed`);
  const cells = debtors
    .$('tbody td.numeric')
    .map((_, cell) => debtors.$(cell).text().replace(/\s/g, ''));
  expect(cells.get()).toEqual(['–', '–', '1100,00€', '–', '1100,00€']);
  const mail = await nextMail(account.email, () => admin.submit(list, 'form[action$="/remind"]'));
  expect(mail.text).toContain(`Z faktúry ${bill.invoice.number} so splatnosťou`);
  const early = await admin.post(`/admin/invoices/open/${unsent.id}/remind`);
  expect(early.words('body')).toContain('nie je po splatnosti');
});

test('an invoice that had to wait counts its days from its issue', async () => {
  const placed = await (await customer(TERMS)).order(1);
  await shop.set(NO_COMPANY);
  expect((await sent(placed)).due_on).toBeNull();
  shop.clock.advance(20 * DAY);
  await shop.set(COMPANY_DETAILS);
  await issueWaitingDocuments(await shop.open());
  expect((await reload(shop, placed)).due_on).toBe(addDays(dayOf(shop.clock.now()), 14));
});

test('the books agree after all this, and notice a due date that is not the invoice’s', async () => {
  expect(await checkBooks(await shop.open())).toEqual([]);
  const { id } = await shop.db('orders').whereNotNull('due_on').first();
  await shop.db('orders').where({ id }).update({ due_on: '2030-01-01' });
  expect(JSON.stringify(await checkBooks(await shop.open()))).toContain('dueDay');
});
