import { INNER_SCREENS } from '../../../views/admin/core/navigation';
import { ADMIN } from '../../../src/web/admin/core';
import { explainChange, explainSetting } from '../../../src/web/admin/staff/explain-changes';
import { productValues } from '../../../src/web/admin/products/product-values';
import { get } from '../../../src/web/core/route';
import { ROUTES } from '../../../src/web/routes';
import { NATIVE_COLUMNS } from '../../../src/formats/catalog/native';
import { readEditableProduct } from '../../../src/shop/catalog';
import { signedIn } from '../../support/accounts';
import { buy } from '../../support/orders';
import { addProduct } from '../../support/products';
import { useShop } from '../../support/shop';
import { strayWords } from '../../support/stray-words';

const broken = get('/admin/jobs/broken', ADMIN, () => Promise.reject(new Error('It broke')));
const shop = useShop({ routes: [broken, ...ROUTES] });
let admin, packer, customer, productId, order;

beforeAll(async () => {
  admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
  packer = await signedIn(shop, { roles: ['ROLE_PACKER'] });
  customer = await signedIn(shop);
  await shop.db('accounts').where({ id: customer.accountId }).update({ last_name: 'Ružová' });
  productId = await addProduct(shop, { name: 'Ružová priadza', stock: 5 });
  order = await buy(shop, { [productId]: 1 });
});

async function find(visitor, q) {
  const page = await visitor.submit(await visitor.get('/admin'), 'header [role=search]', { q });
  expect(page.$('header [name=q]').val()).toBe(q);
  const links = page.$('main a').toArray();
  return links.map(({ attribs }) => attribs.href);
}

describe('the search box', () => {
  test('finds an order, a customer and a product, whatever the case and the accents', async () => {
    expect(await find(admin, String(order.number))).toEqual([`/admin/orders/${order.id}`]);
    expect(await find(admin, 'RUZOVA')).toEqual([
      `/admin/customers/${customer.accountId}`,
      `/admin/products/${productId}`,
    ]);
  });

  test.each([
    ['parovanie', '/admin/bank'],
    ['dlžníci', '/admin/invoices/debtors'],
    ['email', '/admin/settings/mail'],
    ['dobierka czk', '/admin/settings/delivery#edit-shipping.cod_fee_czk'],
    ['gopay secret', '/admin/settings/gateways#edit-gopay.client_secret'],
  ])('leads from "%s" to %s', async (search, address) => {
    expect(await find(admin, search)).toContain(address);
    const [path, id = 'content'] = address.split('#');
    expect((await admin.get(path)).$(`[id="${id}"]`)).toHaveLength(1);
  });

  test('knows only screens that exist', async () => {
    for (const path of Object.keys(INNER_SCREENS))
      expect([path, (await admin.get(`/admin/${path}`)).status]).toEqual([path, 200]);
  });

  test('shows nothing that the person may not open', async () => {
    expect(await find(packer, String(order.number))).toHaveLength(1);
    expect(await find(packer, 'ruzova')).toEqual([`/admin/stock/${productId}`]);
    for (const search of [customer.email, 'iban', 'zalohy']) {
      const page = await packer.get(`/admin/search?q=${search}`);
      expect([page.words('.empty-title'), page.$('main li').length]).toEqual([
        'Nič sme nenašli',
        0,
      ]);
    }
    expect((await customer.get('/admin/search?q=ruzova')).status).toBe(403);
  });

  test.each(['', '%', '<xy>', '- ?'])('finds nothing for "%s"', async (search) => {
    expect(await find(admin, search)).toEqual([]);
  });
});

describe('an error', () => {
  const shownAs = (page) => [
    page.status,
    page.$('#office-nav').length,
    page.words('main a.button'),
  ];

  test('stays in the back office for staff', async () => {
    for (const path of ['/admin/nope', '/admin/nope/a/b/c', '/admin/orders/999'])
      expect(shownAs(await admin.get(path))).toEqual([404, 1, 'Prejsť na Dnes']);
    expect(shownAs(await packer.get('/en/admin/staff'))).toEqual([403, 1, 'Go to Today']);
    const failed = await admin.get('/admin/jobs/broken');
    expect(shop.logged.splice(0).join()).toContain('It broke');
    expect(shownAs(failed)).toEqual([500, 1, 'Prejsť na Dnes']);
    expect(failed.words()).toContain(failed.headers.get('x-request-id'));
  });

  test("is the shop's own page for anyone else", async () => {
    expect(shownAs(await customer.get('/admin/orders'))).toEqual([403, 0, 'Prejsť na úvod']);
    expect(shownAs(await shop.visitor().get('/admin/nope'))).toEqual([404, 0, 'Prejsť na úvod']);
  });
});

describe('the log', () => {
  test.each([
    ['price: 4.90 → 3.90', 'Cena (€): 4,90 → 3,90'],
    ['name_cs: Vlna → Příze', 'Názov (cs): Vlna → Příze'],
    ['visible: 1 → 0', 'Zobrazovať v obchode: áno → nie'],
    ['type: single → set', 'Typ: Tovar → Sada'],
    ['category_id: 3 → 7', 'Hlavná kategória'],
    ['VLNA 1 stock: 3 → 5', 'VLNA 1 – Zásoba: 3 → 5'],
    ['param:Farba vlny: – → biela', 'Vlastnosť (Farba vlny): – → biela'],
    ['Inventúra: WOOL', 'Inventúra: WOOL'],
  ])('reads "%s" as "%s"', (stored, told) => {
    expect(explainChange('sk', stored)).toBe(told);
  });

  test('names a setting and its choices', () => {
    expect(explainSetting('sk', 'vat.payer: true → false')).toBe(
      'DPH › Sme platiteľom DPH: áno → nie',
    );
    expect(explainSetting('sk', 'prices.align: "all" → "cod"')).toMatch(/Vždy → Len pri dobierke$/);
  });

  test("has a name for each of a product's fields, in its form and in the API", async () => {
    const open = await shop.open();
    const values = await productValues(open, await readEditableProduct(open, productId));
    const changes = [...Object.keys(values), ...NATIVE_COLUMNS].map((name) => `${name}: a → b`);
    expect(changes.filter((change) => explainChange('sk', change) === change)).toEqual([]);
  });
});

test("a failed job has a title that finds it, and the program's English is folded away", async () => {
  const failure = { last_error: 'The disk is not ready', failed_at: 1 };
  await shop.db('jobs').where({ name: 'orders.mail' }).update(failure);
  const page = await admin.get('/admin/jobs?q=odoslanie');
  expect(page.words('tbody')).toMatch(/Odoslanie e-mailu.*Technická chyba.*The disk is not ready/);
  expect(strayWords(page)).toEqual([]);
});
