import { json as readJson } from 'node:stream/consumers';
import { documentFile } from '../../src/shop/accounting';
import { checkBooks } from '../../src/shop/books';
import { invoicePdf } from '../../src/shop/documents/invoice-pdf';
import { listInvoices } from '../../src/shop/invoices';
import { deleteOption, loadOption, saveOption } from '../../src/shop/options';
import { dispatchOrder, markDelivered, recordPayment } from '../../src/shop/order-life';
import { findOrder } from '../../src/shop/orders';
import { eraseAccount, exportAccount } from '../../src/shop/privacy';
import { saveProduct } from '../../src/shop/products';
import { readPdf } from '../documents/read-pdf';
import { addAccount, signIn, signedIn } from '../support/accounts';
import { BUYER, IBAN, fillCart, reload } from '../support/orders';
import { addProduct, setPrice, stockOf } from '../support/products';
import { useShop } from '../support/shop';
import { addOptions, buyLines } from './engraving';

const shop = useShop({ settings: { 'bank.iban': IBAN } });
let options, admin, ring;

beforeAll(async () => void (admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] })));
beforeEach(async () => {
  options = await addOptions(shop);
  ring = await addProduct(shop, { name: 'Prsteň', stock: 9, optionIds: options.optionIds });
});
afterEach(async () => expect(await checkBooks(await shop.open())).toEqual([]));

const ringWith = (choice, typed = '') => ({ id: ring, ...options.fields(choice, typed) });
const goodsOf = ({ lines }) =>
  lines
    .filter((line) => line.kind === 'goods')
    .map((line) => [line.quantity, line.unit_price, ...line.options.map(({ value }) => value)]);
const textOf = async (bytes) => (await readPdf(bytes)).join(' ').replace(/\s+/g, ' ');

async function pay(order) {
  const { total: amount, currency } = order;
  const receipt = { source: 'bank' as const, externalId: `P${order.id}`, amount, currency };
  await recordPayment(await shop.open(), order.id, receipt);
}

function confirm(preview, form) {
  preview.$(form).attr('action', preview.$(`${form} [formaction]`).attr('formaction'));
  return admin.submit(preview, form);
}

async function customer() {
  const account = await addAccount(shop);
  const visitor = shop.visitor();
  await signIn(visitor, account.email);
  return { ...account, visitor };
}

test('the order keeps its options on every page and paper, whatever becomes of them', async () => {
  const form = { email: 'prsten@buyer.test' };
  const order = await buyLines(shop, [ringWith(options.gold, '<i>A&B</i>')], { form });
  await deleteOption(await shop.open(), options.text);
  await pay(order);
  const named = 'Prsteň (Nápis: <i>A&B</i>; Povrch: Zlatý)';
  expect(goodsOf(await reload(shop, order))).toEqual([[1, 1500, '<i>A&B</i>', 'Zlatý']]);

  const tracker = await shop.visitor().get(`/sledovanie-zasielky/${order.reference}`);
  expect(tracker.words('.line-options')).toContain('Nápis: <i>A&B</i> Povrch: Zlatý');
  expect((await admin.get(`/admin/orders/${order.id}`)).words()).toContain(named);
  const slips = await admin.get(`/admin/dispatch/slips?ids=${order.id}`);
  expect(await textOf(slips.bytes)).toContain('Nápis: <i>A&B</i> Povrch: Zlatý');
  const open = await shop.open();
  const [invoice] = await listInvoices(open, [order.id]);
  expect(invoice.lines[0].name).toBe(named);
  expect(await textOf((await invoicePdf(open, invoice, order)).body)).toContain('<i>A&B</i>');
  const { body } = await documentFile(await shop.open(), 'ubl', invoice, order);
  expect(body).toContain('Nápis: &lt;i&gt;A&amp;B&lt;/i&gt;');
  const [mail] = await shop.mails(form.email);
  expect(mail.text.replace(/\s+/g, ' ')).toContain(`nemožno odstúpiť od zmluvy: ${named}`);
  expect(mail.html).not.toContain('<i>A');
});

test('marked goods and goods with a text say so before the order, and cannot be withdrawn from', async () => {
  const cake = await addProduct(shop, { name: 'Torta', fields: { no_withdrawal: true } });
  const visitor = shop.visitor();
  const note = 'There is no right of withdrawal for this item.';
  expect((await visitor.get(`/en/p/${cake}/x`)).words('.buy-box')).toContain(note);
  await fillCart(visitor, { [cake]: 1 });
  expect((await visitor.get('/en/nakupny-kosik/objednavka')).words('.summary-lines')).toContain(
    note,
  );

  const adds = [ringWith(options.matt, 'Eva'), ringWith(options.matt)];
  const order = await buyLines(shop, adds, { visitor });
  await saveProduct(await shop.open(), { id: cake, fields: { no_withdrawal: false } });
  const [, engraved, plain] = order.lines;
  const page = await visitor.get(`/en/odstupenie/${order.reference}`);
  expect(page.words('.alert')).toContain('for: Torta, Prsteň (Nápis: Eva; Povrch: Matný).');
  const fields = page.$('#withdrawal [name^=quantity_]').toArray();
  expect(fields.map((field) => field.attribs.name)).toEqual([`quantity_${plain.id}`]);
  const forced = await visitor.submit(page, '#withdrawal', { [`quantity_${engraved.id}`]: 1 });
  expect([forced.status, forced.words('.error-summary')]).toEqual([
    422,
    expect.stringContaining('no right of withdrawal for: Prsteň (Nápis: Eva'),
  ]);
  await visitor.submit(await visitor.submit(page, '#withdrawal'), '#confirm');
  const { items } = await shop.db('withdrawals').where({ order_id: order.id }).first();
  expect(items).toMatchObject([{ id: plain.id, name: 'Prsteň (Povrch: Matný)' }]);
});

test('buying again brings the options along, and leaves out a line that is no longer sold so', async () => {
  const { visitor } = await customer();
  const adds = [ringWith(options.gold), ringWith(options.matt, 'Eva')];
  const order = await buyLines(shop, adds, { visitor });
  const open = await shop.open();
  const finish = await loadOption(open, options.finish);
  await saveOption(open, { ...finish, choices: finish.choices.slice(0, 1) });
  await visitor.submit(await visitor.get('/moje/objednavky'), 'form[action$=kupit-znova]');
  const { items } = (await visitor.get('/api/cart')).json;
  expect(goodsOf(order)).toHaveLength(2);
  expect(items).toMatchObject([{ options: [{ value: 'Eva' }, { value: 'Matný' }] }]);
});

test('a correction puts a text right at its old price, and adds other options at today’s', async () => {
  const order = await buyLines(shop, [ringWith(options.matt, 'Evs'), ringWith(options.gold)]);
  await pay(order);
  await setPrice(shop, ring, 20);
  const { code } = await shop.db('products').where({ id: ring }).first();
  const form = await admin.get(`/en/admin/orders/${order.id}/correct`);
  const typed = { [`option_${options.text}_${ring}`]: 'Eva', find: code };
  const asking = await admin.submit(form, '#correct', typed);
  expect(asking.words('.error-summary')).toContain('make a choice for “Povrch”');
  const chosen = { [`option_${options.finish}_${ring}-3`]: options.matt };
  await confirm(await admin.submit(asking, '#correct', chosen), '#correct');
  expect(goodsOf(await reload(shop, order))).toEqual([
    [1, 1200, 'Zlatý'],
    [1, 1300, 'Eva', 'Matný'],
    [1, 2000, 'Matný'],
  ]);
  expect(await stockOf(shop, ring)).toBe(6);
});

test('a correction keeps a line whose option has been deleted', async () => {
  const order = await buyLines(shop, [ringWith(options.gold, 'Eva')]);
  await deleteOption(await shop.open(), options.text);
  const form = await admin.get(`/en/admin/orders/${order.id}/correct`);
  expect(form.words('.pick-options')).toBe('Nápis: Eva Povrch: Zlatý');
  await confirm(await admin.submit(form, '#correct', { [`quantity_${ring}`]: 2 }), '#correct');
  expect(goodsOf(await reload(shop, order))).toEqual([[2, 1500, 'Eva', 'Zlatý']]);
});

test('a phone order takes one product twice, with different options', async () => {
  const { code: find } = await shop.db('products').where({ id: ring }).first();
  const [finish, text] = [options.finish, options.text].map((id) => `option_${id}_${ring}`);
  let page = await admin.get('/en/admin/orders/new');
  for (const typed of [
    { ...BUYER, phone: BUYER.contact, find },
    { [finish]: options.gold, [text]: 'Eva', find },
    { [`${finish}-2`]: options.matt },
    { company: 0 },
    { payment: 2 },
  ])
    page = await admin.submit(page, '#phone', typed);
  const id = Number((await confirm(page, '#phone')).path.split('/').at(-1));
  expect(goodsOf(await findOrder(await shop.open(), { id }))).toEqual([
    [1, 1500, 'Eva', 'Zlatý'],
    [1, 1000, 'Matný'],
  ]);
});

test('a typed text is in the export of an account, and after its erasure only on the invoice', async () => {
  const { visitor, accountId, email } = await customer();
  const order = await buyLines(shop, [ringWith(options.gold, 'Hermína')], {
    visitor,
    form: { email },
  });
  await visitor.post('/api/cart/add', ringWith(options.matt, 'Kvetoslav'));
  await pay(order);
  const open = await shop.open();
  await dispatchOrder(open, order.id, {});
  await markDelivered(open, order.id);
  const exported = await readJson(exportAccount(open, accountId));
  expect(exported.orders[0].lines[0].options[0].value).toBe('Hermína');
  expect(JSON.stringify(exported.cart)).toContain('Kvetoslav');

  await eraseAccount(open, accountId);
  expect(goodsOf(await reload(shop, order))).toEqual([[1, 1500, '', 'Zlatý']]);
  expect(JSON.stringify(await shop.db('cart_items'))).not.toContain('Kvetoslav');
  expect((await listInvoices(open, [order.id]))[0].lines[0].name).toContain('Hermína');
});
