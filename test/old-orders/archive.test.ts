import { text as readText } from 'node:stream/consumers';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { eraseAccount, exportAccount } from '../../src/shop/privacy';
import { countsOf, openScreen } from '../admin/imports/office';
import { storedRows, differences } from '../forms/stored';
import { faultsOf, load, moveInto, refusalOf } from '../imports/files';
import { signedIn } from '../support/accounts';
import { addProduct } from '../support/products';
import { useShop } from '../support/shop';
import { undoChange } from '../undo/undoing';

const shop = useShop();
const OWN = '/moje/objednavky/archiv';
const HEADER =
  'code;date;statusName;currency;email;billFullName;billStreet;billCity;shopRemark;totalPriceWithVat;totalPriceWithoutVat;itemName;itemAmount;itemCode;itemUnitPriceWithVat;itemVatRate';

function row(code, line, { email = 'jana@shop.test', status = 'Vybavená', total = '' } = {}) {
  return `${code};2025-07-31 23:30:00;${status};EUR;${email};Jana <b>Malá;Hlavná;Žilina;Neplatí včas;${total};;${line}`;
}

const table = (...rows) => [HEADER, ...rows].join('\n');
const orderOf = (code) => shop.db('old_orders').where({ code }).first();

async function linesOf(code) {
  const { id } = await orderOf(code);
  const lines = await shop.db('old_order_lines').where({ order_id: id }).orderBy('position');
  return lines.map((line) => [line.kind, line.code, line.quantity, line.total, line.net_total]);
}

test('old orders keep their day, sums and lines, and touch nothing but the archive', async () => {
  await addProduct(shop, { fields: { code: '007' }, stock: 10 });
  const before = await storedRows(shop);
  const file = table(
    row('$A1', 'Vlna;2;$007;6,15;23'),
    row('A2', 'Látka;1,250;L;10,00;23', { status: 'Stornovaná', total: '12,50', email: '' }),
    row('$A1', 'Kuriér;1;SHIPPING6;3,69;23'),
    row('$A1', 'Kupón;1;DISCOUNT;-1,23;23'),
  );
  const { notes, ...report } = await moveInto(shop, file);
  expect(report).toMatchObject({ kind: 'oldOrders', created: 2 });
  expect(notes).toMatch(/only by staff \(1 in all\)[^]*cancelled.*: Stornovaná/);
  expect(await orderOf('A1')).toMatchObject({
    day: '2025-07-31',
    placed_at: Date.parse('2025-07-31T21:30Z'),
    total: 1476,
    net_total: 1200,
    is_cancelled: false,
  });
  expect(await linesOf('A1')).toEqual([
    ['goods', '007', 2000, 1230, 1000],
    ['shipping', 'SHIPPING6', 1000, 369, 300],
    ['discount', 'DISCOUNT', 1000, -123, -100],
  ]);
  expect(await orderOf('A2')).toMatchObject({ total: 1250, is_cancelled: true });
  const written = differences(before, await storedRows(shop));
  expect(written.filter((line) => !/^. (old_order|journal_)/.test(line))).toEqual([]);
});

test('a customer sees, searches and buys again only the orders of their own address', async () => {
  await addProduct(shop, { fields: { code: 'IHLA' }, price: 3 });
  const mine = { email: 'Eva@Shop.test' };
  const lines = [row('B1', 'Ihlica;3;IHLA;1;23', mine), row('B1', 'Háčik;1;GONE;1;23', mine)];
  await load(shop, table(...lines, row('B2', 'Šál;1;S;9;23', mine)));
  const eva = await signedIn(shop, { email: 'eva@shop.test' });
  const purchases = (await eva.get('/moje/objednavky')).words('main');
  expect(purchases).toMatch(/Objednávka B2.*Objednávka B1/);
  expect(purchases).not.toMatch(/A1|Neplatí včas|nemáte žiadnu/);
  expect((await eva.get('/api/old-orders?q=sal')).json).toMatchObject({
    total: 1,
    items: [{ number: 'B2', total: 9, items: [{ name: 'Šál', quantity: 1 }] }],
  });

  const cart = await eva.submit(await eva.get(`${OWN}?q=hacik`), 'form[action$=znova]');
  expect(cart.words('#toasts')).toContain('Časť tovaru');
  expect((await eva.get('/api/cart')).json).toMatchObject({
    items: [{ quantity: 3 }],
    subtotal: 9,
  });

  const stranger = await signedIn(shop);
  await stranger.post('/api/consumer/email/create', { raw: 'eva@shop.test' });
  expect((await stranger.get('/api/old-orders')).json.total).toBe(0);
  expect((await stranger.post(`${OWN}/znova`, { id: (await orderOf('B1')).id })).status).toBe(404);
  expect((await stranger.get('/moje/objednavky')).words('main')).not.toContain('Staršie');
});

test('staff preview the file, find an order by its goods, and order it again', async () => {
  const screen = await openScreen(shop);
  const { admin } = screen;
  const preview = await screen.upload(table(row('C1', 'Modré klbko;4;007;2;23')));
  expect(countsOf(preview)).toMatchObject({ created: 1 });
  expect(await orderOf('C1')).toBeUndefined();
  await screen.run(preview);
  const list = await admin.get('/admin/old-orders?q=modre+jana');
  expect(list.$('tbody tr')).toHaveLength(1);
  const page = await admin.get(list.$('tbody a').attr('href'));
  expect(page.words('main')).toMatch(/Neplatí včas.*8,00.*Jana <b>Malá/);
  const form = await admin.get(page.$('a[href*="orders/new"]').attr('href'));
  expect(form.$('[name^=quantity_]').val()).toBe('4');
  expect(form.$('[name=email]').val()).toBe('jana@shop.test');
  const rights = ['imports:write', 'orders:read'];
  expect(await refusalOf(load(shop, table(row('C2', 'a;1;a;1;')), { rights }))).toContain('Orders');
});

test('a bad row refuses its whole order, and a foreign currency is kept', async () => {
  const file = table(
    row('D1', 'Vlna;1;V;1;23'),
    row('D2', 'Vlna;1;V;1500;27').replace('EUR', 'HUF'),
    row('D1', 'Ihla;veľa;I;1;23'),
  );
  const report = await load(shop, file, { skipInvalid: true });
  expect(faultsOf(report)).toEqual([
    expect.stringMatching(/^2 code: Another row/),
    '4 itemAmount: "veľa" is not a number.',
  ]);
  expect(await orderOf('D1')).toBeUndefined();
  expect(await orderOf('D2')).toMatchObject({ currency: 'HUF', total: 150_000 });
});

test('a later, thinner export updates the status and loses nothing; each can be undone', async () => {
  const first = await load(shop, table(row('E1', 'Vlna;2;V;5;23', { status: 'Nevybavená' })));
  const stored = await orderOf('E1');
  const xml = `<ORDERS><ORDER><CODE>E1</CODE><DATE>2025-07-31 23:30:00</DATE><STATUS>Vybavená</STATUS>
    <ORDER_ITEMS><ITEM><TYPE>product</TYPE><NAME>Vlna</NAME><AMOUNT>2</AMOUNT></ITEM></ORDER_ITEMS></ORDER>
    <ORDER><CODE>E2</CODE><DATE>2025-01-02 08:00:00</DATE><CURRENCY><CODE>CZK</CODE></CURRENCY>
    <CUSTOMER><EMAIL>p@shop.test</EMAIL><BILLING_ADDRESS><NAME>Petr</NAME></BILLING_ADDRESS></CUSTOMER>
    <TOTAL_PRICE><WITH_VAT>121,00</WITH_VAT><WITHOUT_VAT>100.00</WITHOUT_VAT></TOTAL_PRICE></ORDER></ORDERS>`;
  expect(await moveInto(shop, xml)).toMatchObject({ created: 1, updated: 1 });
  expect(await orderOf('E1')).toMatchObject({
    status: 'Vybavená',
    email: stored.email,
    total: 1000,
  });
  const sums = { currency: 'CZK', total: 12_100, net_total: 10_000 };
  expect(await orderOf('E2')).toMatchObject({ name: 'Petr', ...sums });

  expect((await undoChange(shop)).tally).toEqual({ oldOrder: { restored: 1, removed: 1 } });
  expect(await orderOf('E1')).toEqual(stored);
  expect((await undoChange(shop, first.changeId)).tally).toEqual({ oldOrder: { removed: 1 } });
});

test('old orders are exported and erased with the account, and no import or undo brings it back', async () => {
  const email = 'zuzana@shop.test';
  const { accountId } = await signedIn(shop, { email });
  const file = table(row('F1', 'Vlna;1;V;5;23', { email }));
  await load(shop, file);
  const { changeId } = await load(shop, file.replace('Hlavná', 'Dlhá'));
  expect(await readText(exportAccount(await shop.open(), accountId))).toContain('Dlhá');
  await eraseAccount(await shop.open(), accountId);
  expect(await load(shop, file)).toMatchObject({ unchanged: 1 });
  expect(await shop.db('journal_entries').where({ change_id: changeId })).toEqual([]);
  const order = await orderOf('F1');
  expect(order.total).toBe(500);
  expect(JSON.stringify(order)).not.toMatch(/zuzana|jana|hlavn|dlh|žilina/i);
});

test('a line that takes money off and has no code is a discount, and a return is not', async () => {
  await moveInto(shop, table(row('Z1', 'Zľava;1;;-1,23;23'), row('Z1', 'Vlna;-1;;6,15;23')));
  expect((await linesOf('Z1')).map(([kind]) => kind)).toEqual(['discount', 'goods']);
});

const samples = join(process.env['SAMPLES_DIR'] ?? '', 'shoptet');

(existsSync(join(samples, 'orders.csv')) ? test : test.skip).each([
  ['orders.csv', 3],
  ['orders.xml', 2],
])('Shoptet’s %s holds %d orders', async (name, created) => {
  expect(await moveInto(shop, readFileSync(join(samples, name)))).toMatchObject({ created });
});
