import { load } from 'cheerio';
import { TOTP } from 'otpauth';
import { seenName } from '../../../src/common/product-cells';
import { rightsOf } from '../../../src/common/rights';
import { chooseRights } from '../../../src/shop/customers';
import { issueGiftCard } from '../../../src/shop/gift-cards';
import { requireImportRights } from '../../../src/shop/imports/import-rights';
import { ADMIN } from '../../../src/web/admin/core';
import { fitToRights } from '../../../src/web/admin/core/fit-to-rights';
import { get } from '../../../src/web/core/route';
import { routeTable } from '../../../src/web/core/router';
import { signedIn } from '../../support/accounts';
import { buy } from '../../support/orders';
import { addProduct, stockOf } from '../../support/products';
import { useShop } from '../../support/shop';
import { closedOffers } from './offers';

const shop = useShop();
let admin, productId, order;

const member = (role) => signedIn(shop, { roles: [role] });
const menuOf = (page) =>
  page
    .$('#office-nav details a')
    .toArray()
    .map(({ attribs }) => attribs.href.split('/').at(-1));

async function staffWith(...rights) {
  const visitor = await member('ROLE_STAFF');
  await chooseRights(await shop.open(), visitor.accountId, rights);
  return visitor;
}

beforeAll(async () => {
  admin = await member('ROLE_ADMIN');
  productId = await addProduct(shop, {
    stock: 50,
    fields: { supplier: 'Ovečka', price_purchase: 31337 },
  });
  order = await buy(shop, { [productId]: 1 });
});

test('a route of the back office that belongs to no section stops the start', () => {
  const routes = [get('/admin/unheard-of', ADMIN, () => undefined)];
  expect(() => routeTable(routes, () => () => undefined)).toThrow('has no section');
});

test('an admin picks rights by section, which hold at once and go with the role', async () => {
  const clerk = await member('ROLE_PACKER');
  const address = `/admin/staff/${clerk.accountId}/role`;
  const choice = { role: 'ROLE_STAFF', orders: '', dispatch: '', customers: 'read' };
  await admin.submit(await admin.get(address), '#edit', choice);
  expect(menuOf(await clerk.get('/admin'))).toEqual(expect.arrayContaining(['stock', 'customers']));
  expect((await clerk.get('/admin/orders')).status).toBe(403);
  expect((await admin.get('/admin/log')).words('tbody')).toContain(
    `${clerk.email}Personál Sklad: Meniť Zákazníci: Prezerať`,
  );
  expect((await clerk.post(address, { role: 'ROLE_ADMIN' })).status).toBe(403);

  await admin.submit(await admin.get(address), '#edit', { role: 'ROLE_AGENCY' });
  expect((await clerk.get('/admin/customers')).status).toBe(403);
  await admin.post(address, { role: 'ROLE_STAFF' });
  expect(menuOf(await clerk.get('/admin'))).toEqual([]);
});

test.each([
  [
    'ROLE_PACKER',
    ['dispatch', 'orders', 'stock'],
    ['invoices', 'products', 'customers', 'settings'],
  ],
  ['ROLE_CARE', ['orders', 'claims', 'customers', 'products'], ['bank', 'suppliers', 'settings']],
  ['ROLE_ACCOUNTANT', ['invoices', 'bank', 'accounting'], ['customers', 'dispatch', 'settings']],
  ['ROLE_AGENCY', ['pages', 'vouchers', 'feeds', 'settings'], ['orders', 'customers', 'suppliers']],
])('%s has the menu of its work, and Today leads nowhere else', async (role, shown, hidden) => {
  const today = await (await member(role)).get('/admin');
  expect(menuOf(today)).toEqual(expect.arrayContaining(shown));
  expect(menuOf(today).filter((name) => [...hidden, 'staff', 'backups'].includes(name))).toEqual(
    [],
  );
  expect(closedOffers(today, rightsOf([role]))).toEqual([]);
});

test('Today gives a parcel to the packer, and not to one who only reads orders', async () => {
  const tasksOf = async (role) =>
    (await (await member(role)).get('/admin')).$('main a[href*="toSend"]');
  expect(await tasksOf('ROLE_PACKER')).toHaveLength(1);
  expect(await tasksOf('ROLE_ACCOUNTANT')).toHaveLength(0);
});

test('a reader sees a product with nothing to type, save or delete, and without its cost', async () => {
  const page = await (await member('ROLE_AGENCY')).get(`/en/admin/products/${productId}`);
  expect(page.$('[name=code]').val()).toBeTruthy();
  expect(page.$('main :is(input, select, textarea):not([disabled]), main button')).toHaveLength(0);
  expect(page.words('main')).toContain('You may only read this.');
  expect(page.text).not.toMatch(/Ovečka|313[.,]?37|price_purchase/);
});

test('fitting a page to its reader changes nothing that they may use', async () => {
  const { text } = await admin.get(`/admin/products/${productId}`);
  expect(load(fitToRights(text, ['admin'], '')).html()).toBe(load(text).html());
  const actionsOf = async (visitor) =>
    (await visitor.get(`/admin/orders/${order.id}`))
      .$('main form[action*="/orders/"]')
      .toArray()
      .map(({ attribs }) => attribs.action);
  expect(await actionsOf(await member('ROLE_CARE'))).toEqual(await actionsOf(admin));
});

test("a packer's forms have the key that makes them act once", async () => {
  const page = await (await member('ROLE_PACKER')).get(`/admin/dispatch/${order.id}`);
  expect(page.$('main [name=form_key]').val()).toBeTruthy();
});

test('one who edits products without reports neither sees, sets nor erases their cost', async () => {
  const editor = await staffWith('products:write');
  const page = await editor.get(`/admin/products/${productId}`);
  expect(page.text).not.toMatch(/Ovečka|price_purchase/);
  await editor.submit(page, '#edit', { code: 'NEW-CODE', price_purchase: '1' });
  const bulk = { action: 'remove_supplier', scope: 'chosen', ids: productId };
  await editor.post('/admin/products/bulk', bulk);
  expect(
    await shop.db('products').where({ id: productId }).first('code', 'supplier', 'price_purchase'),
  ).toEqual({ code: 'NEW-CODE', supplier: 'Ovečka', price_purchase: 31337 });
});

test('the list of products takes a price, but no stock, from one who may not change stock', async () => {
  const editor = await staffWith('products:write');
  const page = await editor.get('/admin/products');
  const [price, stock] = ['price', 'stock'].map((kind) => page.$(`input[data-column=${kind}]`));
  expect([price.is('[readonly]'), stock.is('[readonly]')]).toEqual([false, true]);
  const before = await stockOf(shop, productId);
  const cell = { rows: productId, [stock.attr('name')]: 7, [seenName(stock.attr('name'))]: before };
  await editor.post('/admin/products/cells', cell);
  expect(await stockOf(shop, productId)).toBe(before);
  await admin.post('/admin/products/cells', cell);
  expect(await stockOf(shop, productId)).toBe(7);
});

test("only those who change orders get the address that acts in the buyer's name", async () => {
  const pageOf = async (role) => (await (await member(role)).get(`/admin/orders/${order.id}`)).text;
  expect(await pageOf('ROLE_CARE')).toContain(order.reference);
  expect(await pageOf('ROLE_ACCOUNTANT')).not.toContain(order.reference);
  expect(await pageOf('ROLE_PACKER')).not.toContain(order.reference);
});

test("customer care makes nobody staff, and leaves staff's accounts alone", async () => {
  const [care, customer] = [await member('ROLE_CARE'), await signedIn(shop)];
  const rolesBefore = await shop.db('account_roles').orderBy(['account_id', 'role']);
  for (const role of ['ROLE_ADMIN', 'ROLE_ACCOUNTANT']) {
    await care.post(`/admin/customers/${customer.accountId}/roles`, { role, change: 'grant' });
  }
  await care.post(`/admin/customers/${care.accountId}/roles`, {
    role: 'ROLE_WHOLESALE',
    change: 'grant',
  });
  expect(await shop.db('account_roles').orderBy(['account_id', 'role'])).toEqual(rolesBefore);
  expect((await care.post(`/admin/customers/${admin.accountId}/export`)).text).not.toContain(
    'ROLE_ADMIN',
  );
  expect((await care.post(`/admin/customers/${customer.accountId}/export`)).json).toBeTruthy();
});

test("customer care is offered no button on a colleague's account", async () => {
  const [care, customer] = [await member('ROLE_CARE'), await signedIn(shop)];
  const formsOf = async ({ accountId }) =>
    (await care.get(`/admin/customers/${accountId}/points`)).$('main form[method=post]');
  expect(await formsOf(admin)).toHaveLength(0);
  expect((await formsOf(customer)).length).toBeGreaterThan(3);
});

test('the accountant can block a gift card, but neither make one nor read its code', async () => {
  const accountant = await member('ROLE_ACCOUNTANT');
  const card = { amount: 500, currency: 'EUR', note: '' };
  const { id } = await issueGiftCard(await shop.open(), card);
  for (const step of ['issue', 'sell', `${id}/pdf`]) {
    const answer = await accountant.post(`/admin/gift-cards/${step}`, { ...card, euros: 5 });
    expect([step, answer.status]).toEqual([step, 403]);
  }
  await accountant.post(`/admin/gift-cards/${id}/block`, { blocked: 1 });
  expect(await shop.db('gift_cards').whereNotNull('blocked_at').pluck('id')).toEqual([id]);
});

test('the accountant can put right a payment that they have recorded', async () => {
  const accountant = await member('ROLE_ACCOUNTANT');
  const { id } = await buy(shop, { [productId]: 1 });
  const payment = { amount: 500, source: 'transfer', key: 'slip', confirmed: 1 };
  const page = await accountant.post(`/admin/orders/${id}/pay`, payment);
  expect(page.$('form[action$="/surplus"], a[href$="/reverse"]')).toHaveLength(2);
  expect((await accountant.get(`/admin/orders/${id}/reverse`)).status).toBe(200);
});

test('a file is imported only with the rights of its sender, who alone sees it', async () => {
  const [clerk, other] = [await staffWith('imports:write'), await staffWith('imports:write')];
  async function send() {
    const body = new FormData();
    body.append('file', new Blob(['code,name,price\nI1,Merino,4.90\n']), 'goods.csv');
    const { path } = await clerk.request('/en/admin/imports', { method: 'POST', body });
    await shop.runJobs();
    return clerk.get(path);
  }
  const refused = await send();
  expect(refused.words('main')).toContain('needs the right to change the section Products');
  expect((await other.get(refused.path)).status).toBe(404);
  expect((await other.get('/admin/imports')).text).not.toContain('goods.csv');
  const rights = ['imports:write', 'products:write', 'stock:write', 'reports:write'];
  await chooseRights(await shop.open(), clerk.accountId, rights);
  expect((await send()).$('[value=run]')).toHaveLength(1);
  for (const kind of ['statement', 'customers', 'vouchers', 'redirects', 'branches']) {
    expect(() => requireImportRights(rights, kind)).toThrow();
  }
});

test('once the second factor is required, staff without it can only set it up', async () => {
  const [accountant, customer] = [await member('ROLE_ACCOUNTANT'), await signedIn(shop)];
  const settings = await admin.get('/admin/settings/staff');
  const saved = await admin.submit(settings, '#edit', { 'staff.require_second_factor': '1' });
  expect(saved.path).toBe('/admin/me');
  expect((await customer.get('/moje/udaje')).path).toBe('/moje/udaje');
  expect((await accountant.get('/en/admin/invoices')).words('main')).toContain('requires two-step');
  expect((await accountant.get('/api/admin/product-suggestions')).json.code).toBe(
    'second_factor_required',
  );

  const setup = await accountant.post('/admin/me/begin');
  const totp = new TOTP({ secret: setup.words('#factor-secret').replaceAll(' ', '') });
  expect(setup.$('a[href^="otpauth:"]').attr('href')).toContain(totp.secret.base32);
  await accountant.submit(setup, '#factor', {
    code: totp.generate({ timestamp: shop.clock.now() }),
  });
  expect((await accountant.get('/admin/invoices')).path).toBe('/admin/invoices');
});
