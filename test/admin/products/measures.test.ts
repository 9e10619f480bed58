import { loadGuideContent, saveGuide } from '../../../src/shop/guides';
import { saveCategory, viewerOf } from '../../../src/shop/catalog';
import { exported, faultsOf, load } from '../../imports/files';
import { signedIn } from '../../support/accounts';
import { addProduct, stockOf } from '../../support/products';
import { useShop } from '../../support/shop';
import { ADMIN, idOf, offerOf, save } from './office';

const shop = useShop();
const FABRIC = { name_sk: 'Plátno', price: '8,90', sold_by: 'm', stock: '12,5' };
const plain = (text) => text.replaceAll('\u00a0', ' ');
const idOfCode = async (code) => (await shop.db('products').where({ code }).first()).id;

let owner;
beforeAll(async () => {
  owner = await signedIn(shop, ADMIN);
});

const create = (code, values = {}) => save(owner, 'products/new', { ...FABRIC, code, ...values });

test('12.5 m in stock is 12.5 m on the product, in the stock list and to shoppers', async () => {
  const page = await create('P1', { quantity_min: '0,25' });
  expect(plain(page.words('#edit'))).toContain('In stock: 12.5 m');
  expect(page.$('[name=quantity_min]').val()).toBe('0.25');
  expect(plain((await owner.get('/admin/stock?q=P1')).words('tbody'))).toContain('12,5 m');
  const offer = await offerOf(shop, idOf(page));
  expect([offer.stock, offer.sold]).toEqual([12.5, { unit: 'm', least: 0.25, step: 0.01 }]);
});

test.each([
  [{ sold_by: 'ks' }, 'sold by the piece'],
  [{ sold_by: 'ks', stock: '', quantity_step: '0,5' }, 'sold by the piece'],
  [{ quantity_min: '0,25', quantity_step: '0,1' }, 'a multiple of the step'],
  [{ quantity_step: '0,0005' }, 'At least 0.001'],
  [{ stock: '1,2345' }, 'three decimals'],
])('the form refuses %j', async (values, fault) => {
  expect((await create('BAD', values)).words('.error-summary')).toContain(fault);
});

test('receipts, write-offs and counts take lengths, and refuse half a piece', async () => {
  const fabric = idOf(await create('P2'));
  const pieces = await addProduct(shop, { stock: 3, fields: { code: 'KUS' } });
  const refused = await save(owner, 'stock/receipt', { products: 'P2 x 1\nKUS x 1,5' });
  expect(refused.words('.error-summary')).toContain('whole number: KUS');
  await save(owner, 'stock/receipt', { products: 'P2 x 0,1\nP2 0.2 m\nKUS x 2' });
  expect([await stockOf(shop, fabric), await stockOf(shop, pieces)]).toEqual([12.8, 5]);

  const enter = (id, action, quantity) =>
    save(owner, `stock/${id}`, { action, quantity, note: 'Inventúra' });
  await enter(fabric, 'loss', '0,35');
  expect(plain((await enter(fabric, 'count', '12,4')).words('tbody'))).toMatch(/-0.05 m.*-0.35 m/);
  expect((await enter(pieces, 'count', '4,5')).words('.error-summary')).toContain('whole number');
});

test('a guide’s length goes up to the step, and down to the stock', async () => {
  const open = await shop.open();
  const add = (stock) =>
    addProduct(shop, { price: 10, stock, fields: { sold_by: 'm', quantity_step: 250 } });
  const materials = [await add(9), await add(0.6)].map((id) => ({ id, quantity: 0.7 }));
  const texts = { sk: { name: 'Šitie' } };
  const category_id = await saveCategory(open, { fields: { type: 'blog' }, texts });
  const guide = { fields: { category_id }, texts: { sk: { title: 'Taška' } }, materials };
  const content = await loadGuideContent(open, viewerOf('sk'), await saveGuide(open, guide));
  expect(content.materials).toMatchObject([
    { quantity: 0.7, available: 0.75, amount: 750 },
    { quantity: 0.7, available: 0.5, amount: 500 },
  ]);
});

test('a watchdog waits for the length that was asked for', async () => {
  const product = idOf(await create('P3', { stock: '0' }));
  const email = 'jana@buyer.test';
  const buyer = await signedIn(shop, { email });
  await buyer.post('/api/watchdog', { product, email, available: 1, available_value: '2,5' });
  const countAfter = async (quantity) => {
    await save(owner, `stock/${product}`, { action: 'receipt', quantity });
    shop.clock.advance(60_000);
    await shop.runAllJobs();
    return (await shop.mails(email)).length;
  };
  const before = await countAfter('2,4');
  expect(plain((await shop.mails(email)).at(-1).text)).toContain('2,5 m');
  expect(await countAfter('0,1')).toBe(before + 1);
});

describe('an import', () => {
  const HEAD = 'code;name;price;stock;sold_by;quantity_min;quantity_step;parent_code\n';

  test('brings units and lengths, which variants follow and an export gives back', async () => {
    const rows = 'L;Ľan;16,50;;m;0,5;0,25;\nL1;Ľan biely;;1,255 m;;;;L\nF;Filc;9;2.125;m²;;;\n';
    expect(faultsOf(await load(shop, HEAD + rows))).toEqual([]);
    expect(await offerOf(shop, await idOfCode('L1'))).toMatchObject({
      stock: 1.255,
      sold: { unit: 'm', least: 0.5, step: 0.25 },
    });
    const again = await load(shop, await exported(shop));
    expect([faultsOf(again), again.updated]).toEqual([[], 0]);
    expect(faultsOf(await load(shop, 'code;stock\nL1;7,25\n'))).toEqual([]);
    expect(await stockOf(shop, await idOfCode('L1'))).toBe(7.25);
  });

  test('refuses rows that do not fit their unit', async () => {
    const rows = 'A;A;1;2,5;;;;\nB;B;1;;yard;;;\nC;C;1;;m;0,25;0,1;\nD;D;1;1.250;ks;;;\n';
    const { errors } = await load(shop, HEAD + rows);
    expect(errors.map(({ row, column }) => `${row} ${column}`).sort()).toEqual([
      '2 stock',
      '3 sold_by',
      '4 quantity_min',
      '5 stock',
    ]);
  });

  test('from Shoptet keeps the unit and the length', async () => {
    await load(shop, 'code;pairCode;name;price;currency;stock;unit\nS1;;Tyl;3,20;EUR;12,500;m\n');
    const { stock, sold } = await offerOf(shop, await idOfCode('S1'));
    expect([stock, sold.unit]).toEqual([12.5, 'm']);
  });
});
