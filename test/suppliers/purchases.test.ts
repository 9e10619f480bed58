import { correctOrder } from '../../src/shop/order-life';
import { saveProduct } from '../../src/shop/products';
import { ADMIN, save } from '../admin/products/office';
import { readPdf } from '../documents/read-pdf';
import { signedIn } from '../support/accounts';
import { buy } from '../support/orders';
import { addProduct, stockOf } from '../support/products';
import { useShop } from '../support/shop';

const shop = useShop();
const PURCHASE = ['supplier', 'price_purchase'];
let owner, packer;

const add = (fields, rest = {}) => addProduct(shop, { stock: 50, fields, ...rest });
const ofProduct = (id) => shop.db('products').where({ id }).first(PURCHASE);
const ofReceipt = (product_id) =>
  shop.db('stock_movements').where({ product_id }).orderBy('id', 'desc').first(PURCHASE);
const frozenOf = ({ lines }) =>
  lines.filter((line) => line.kind === 'goods').map((line) => [line.supplier, line.price_purchase]);

beforeAll(async () => {
  owner = await signedIn(shop, ADMIN);
  packer = await signedIn(shop, { roles: ['ROLE_PACKER'] });
});

test("an order keeps the day's purchase prices: a variant its parent's, and a set its parts'", async () => {
  const parent_id = await add({ supplier: 'Ovečka', price_purchase: 300 }, { stock: null });
  const variant = await add({ parent_id });
  const needle = await add({ supplier: 'Náprstek', price_purchase: 45 });
  const unpriced = await add({});
  const setOf = (part) =>
    add(
      { type: 'set' },
      {
        stock: null,
        parts: [
          { id: variant, quantity: 2 },
          { id: part, quantity: 1 },
        ],
      },
    );
  const order = await buy(shop, {
    [variant]: 1,
    [await setOf(needle)]: 1,
    [await setOf(unpriced)]: 1,
  });
  expect(frozenOf(order)).toEqual([
    ['Ovečka', 300],
    ['', 645],
    ['', null],
  ]);

  const open = await shop.open();
  for (const id of [parent_id, needle])
    await saveProduct(open, { id, fields: { price_purchase: 999 } });
  const items = [
    { id: variant, quantity: 2 },
    { id: needle, quantity: 1 },
  ];
  expect(frozenOf(await correctOrder(open, order.id, { items }))).toEqual([
    ['Ovečka', 300],
    ['Náprstek', 999],
  ]);
  expect((await owner.get(`/en/admin/orders/${order.id}`)).words('main')).toContain(
    'Ovečka, bought at €3.00',
  );
});

test("a receipt records typed prices, which become the products', and otherwise the products' own", async () => {
  const wool = await add({ code: 'R1', price_purchase: 200 });
  const silk = await add({ code: 'R2', supplier: 'Hodváb', price_purchase: 700 });
  const listed = await owner.post('/en/admin/stock/receipt/prices', { products: 'R1 × 5\nR2 × 2' });
  expect(listed.$('[name^=price_]')).toHaveLength(2);

  const refused = await owner.submit(listed, '#edit', { [`price_${wool}`]: 'lacno' });
  expect([refused.status, await stockOf(shop, wool)]).toEqual([422, 50]);
  const page = await owner.submit(refused, '#edit', {
    supplier: 'Sklad Nitra',
    [`price_${wool}`]: '2,35',
  });
  expect(page.words('tbody')).toContain('Sklad Nitra, bought at €2.35');
  expect([await ofProduct(wool), await ofProduct(silk), await ofReceipt(silk)]).toEqual([
    { supplier: 'Sklad Nitra', price_purchase: 235 },
    { supplier: 'Hodváb', price_purchase: 700 },
    { supplier: 'Sklad Nitra', price_purchase: 700 },
  ]);

  await save(owner, `stock/${silk}`, { quantity: '1', [`price_${silk}`]: '8' });
  expect(await ofReceipt(silk)).toEqual({ supplier: 'Hodváb', price_purchase: 800 });
  const loss = { action: 'loss', quantity: '1', note: 'Škvrna', supplier: 'Iný' };
  expect((await save(owner, `stock/${silk}`, loss)).words()).toContain('only with a receipt');
});

test("a packer's receipt is recorded at the product's price, whatever they send", async () => {
  const purchase = { supplier: 'Hodváb', price_purchase: 410 };
  const id = await add(purchase);
  await save(packer, `stock/${id}`, { quantity: '3', supplier: 'Iný', [`price_${id}`]: '1' });
  expect([await stockOf(shop, id), await ofReceipt(id), await ofProduct(id)]).toEqual([
    53,
    purchase,
    purchase,
  ]);
});

test('the pick list follows the shelves: A2, A10, b1, and then what has none', async () => {
  const parent_id = await add({ shelf: 'A2' }, { stock: null });
  const ids = [
    await add({ code: 'P1' }),
    await add({ code: 'P2', shelf: 'b1' }),
    await add({ code: 'P3', shelf: 'A10' }),
    await add({ code: 'P4', parent_id }),
  ];
  const order = await buy(shop, Object.fromEntries(ids.map((id) => [id, 1])));
  const [text] = await readPdf(
    (await packer.get(`/en/admin/dispatch/pick-list?ids=${order.id}`)).bytes,
  );
  expect(text).toMatch(/A2 P4.*A10 P3.*b1 P2.*P1/);
});

test("a supplier's page lists what runs low first, and renaming joins two suppliers", async () => {
  const parent_id = await add({ supplier: 'Vlna & syn', price_purchase: 150 }, { stock: null });
  await add({ code: 'MANY', parent_id }, { stock: 100 });
  await add({ code: 'FEW', supplier: 'Vlna a syn', price_purchase: 1000 }, { stock: 1 });
  const misspelt = await owner.get('/en/admin/suppliers?supplier=Vlna+a+syn');
  const joined = await owner.submit(misspelt, '#rename', { name: 'Vlna & syn' });
  expect(joined.words('tbody')).toMatch(/FEW.*€10\.00.*MANY.*€1\.50/);
  const cells = (await owner.get('/en/admin/suppliers?q=vlna&sort=-worth'))
    .$('tbody tr')
    .children();
  expect(cells.toArray().map((_, index) => cells.eq(index).text())).toEqual([
    'Vlna & syn',
    '2',
    '1',
    '€160.00',
  ]);
});
