import { ensureAttributeValue, loadProductDetail, viewerOf } from '../../../src/shop/catalog';
import { saveProducts, startBulkChange } from '../../../src/shop/products';
import { checkBooks } from '../../../src/shop/books';
import { readPdf } from '../../documents/read-pdf';
import { addListed, itemsOf, publish } from '../../feeds/feeds';
import { lifeOf } from '../../order-life/life';
import { english, load } from '../../imports/files';
import { signedIn } from '../../support/accounts';
import { buy } from '../../support/orders';
import { addProduct, setPrice, stockOf } from '../../support/products';
import { OWNER, useShop } from '../../support/shop';
import { ADMIN, idOf, offerOf, priceOf, save } from './office';

const shop = useShop();
let owner;
let count = 0;
beforeAll(async () => void (owner = await signedIn(shop, ADMIN)));
afterEach(async () => expect(await checkBooks(await shop.open())).toEqual([]));

async function addVariant(parent, size, fields = {}) {
  const code = `V-${(count += 1)}`;
  const typed = { code, named_values: `Veľkosť: ${size}`, ...fields };
  return idOf(await save(owner, `products/new?parent=${parent}`, typed));
}

const idOfCode = async (code) => (await shop.db('products').where({ code }).first()).id;
const nameOf = async (id, language = 'sk') => (await offerOf(shop, id, language)).name;

describe('a variant', () => {
  test("follows its product's name, price, VAT, weight, limit, lead time and maker", async () => {
    const parent = await addProduct(shop, { name: 'Tričko' });
    const [small, large] = [
      await addVariant(parent, 'S'),
      await addVariant(parent, 'L', { price: '12', lead_days: '0', weight_grams: '300' }),
    ];
    await save(owner, `products/${parent}`, {
      ...{ name_sk: 'Tričko Lipa', name_cs: 'Triko Lípa', price: '11', price_czk: '279' },
      ...{ vat_class: 'lower', weight_grams: '200', cart_limit: '4', lead_days: '3' },
      ...{ manufactured: '1', manufacturer: 'Lipa', unit: 'pc', unit_amount: '2' },
    });
    expect(await offerOf(shop, small)).toMatchObject({
      ...{ name: 'Tričko Lipa – S', price: { amount: 1100 }, vatClass: 'lower', weightGrams: 200 },
      ...{ cartLimit: 4, leadDays: 3, isManufactured: true, measure: { unit: 'pc', amount: 2 } },
    });
    expect(await offerOf(shop, small, 'cs')).toMatchObject({
      name: 'Triko Lípa – S',
      price: { amount: 27_900 },
    });
    expect(await offerOf(shop, large, 'cs')).toMatchObject({
      price: { amount: 30_000 },
      vatClass: 'lower',
      weightGrams: 300,
    });
    const detail = await loadProductDetail(await shop.open(), viewerOf('sk'), small);
    expect(detail.manufacturer.name).toBe('Lipa');
  });

  test("does not keep a value that equals its product's, but keeps a zero that differs", async () => {
    const fields = { lead_days: 5, manufactured: true };
    const parent = await addProduct(shop, { name: 'Šál', fields });
    const typed = { name_sk: 'Šál', price: '10', vat_class: 'standard' };
    const id = await addVariant(parent, 'M', { ...typed, lead_days: '0', manufactured: '0' });
    await save(owner, `products/${id}`);
    await save(owner, `products/${parent}`, { name_sk: 'Šatka', price: '8', vat_class: 'zero' });
    expect(await offerOf(shop, id)).toMatchObject({
      ...{ name: 'Šatka – M', price: { amount: 800, prior: 1000 }, vatClass: 'zero' },
      ...{ leadDays: 0, isManufactured: false },
    });
  });

  test('has a form that says which values it inherits', async () => {
    const parent = await addProduct(shop, { name: 'Čiapka', fields: { weight_grams: 80 } });
    const id = await addVariant(parent, 'M', { weight_grams: '95' });
    const page = await owner.get(`/admin/products/${id}`);
    expect(page.words('h1')).toBe('Čiapka – M');
    expect(page.words('.field:has([name=price])')).toContain('Podľa produktu: 10,00');
    expect(page.words('[name=vat_class] option[value=""]')).toMatch(/^Podľa produktu: .*23 %/);
    expect(page.words('.field:has([name=weight_grams])')).toContain(
      'Vlastná hodnota, produkt má 80',
    );
  });

  test('keeps its product from losing the price that it is sold at', async () => {
    const parent = await addProduct(shop);
    const id = await addVariant(parent, 'M');
    expect((await save(owner, `products/${parent}`, { price: '' })).status).toBe(422);
    expect(await priceOf(shop, id)).toBe(1000);
  });

  test('moves once in a bulk change, however far it lies from its product', async () => {
    const parent = await addProduct(shop);
    const drafts = Array.from({ length: 200 }, (_, at) => ({
      fields: { code: `F-${at}` },
      texts: { sk: { name: 'Výplň' } },
    }));
    const others = await saveProducts(await shop.open(), drafts);
    const ids = [await addVariant(parent, 'S'), await addVariant(parent, 'L', { price: '11' })];
    await startBulkChange(await shop.open(), { action: 'amount', value: 100 }, [parent, ...others]);
    await shop.runJobs();
    expect([await priceOf(shop, ids[0]), await priceOf(shop, ids[1])]).toEqual([1100, 1200]);
    await setPrice(shop, parent, 20);
    expect([await priceOf(shop, ids[0]), await priceOf(shop, ids[1])]).toEqual([2000, 1200]);
  });
});

test('a product without a name and a code is told of both at once', async () => {
  const page = await save(owner, 'products/new', { price: '1' });
  expect(page.words('.error-summary')).toMatch(/Name.*Code|Code.*Name/);
});

describe("a variant's name", () => {
  test('holds its size in the order, the search and the list of products', async () => {
    const parent = await addProduct(shop, { name: 'Mikina', category: 'Odevy' });
    await addVariant(parent, 'S');
    const id = await addVariant(parent, 'XXL');
    const order = await buy(shop, { [id]: 1 });
    const line = await shop.db('order_lines').where({ order_id: order.id, product_id: id }).first();
    expect(line.name).toBe('Mikina – XXL');
    expect((await shop.visitor().get('/hladaj?q=mikina+xxl')).words('main')).toContain('Mikina');
    expect((await owner.get('/admin/products?q=mikina+xxl')).words('main')).toContain(line.name);
  });

  test("holds its size in the cart, the mails, the invoice and the feeds, at its product's VAT", async () => {
    const parent = await addListed(shop, { name: 'Vesta', category: 'Odevy' });
    await addVariant(parent, 'S');
    const id = await addVariant(parent, 'XL', { name_sk: 'Vesta' });
    await save(owner, `products/${parent}`, { name_sk: 'Vesta Jar', vat_class: 'lower' });
    const name = 'Vesta Jar – XL';

    const visitor = shop.visitor();
    await visitor.post('/api/cart/add', { id });
    expect((await visitor.get('/nakupny-kosik')).words('main')).toContain(name);
    const order = await buy(shop, { [id]: 1 }, { form: { email: 'vesta@buyer.test' } });
    await lifeOf(shop).pay(order);
    const mails = await shop.mails();
    const confirmations = mails.filter((mail) => mail.text.includes(`1 × ${name}`));
    expect(confirmations.map((mail) => mail.to.text)).toEqual(
      expect.arrayContaining([OWNER, order.email]),
    );
    const [invoice] = mails
      .filter((mail) => mail.to.text === order.email)
      .flatMap((mail) => mail.attachments)
      .filter((file) => file.contentType === 'application/pdf');
    const [words] = await readPdf(invoice.content);
    expect(words).toMatch(/Vesta Jar – XL .*? 5 %/);
    expect(words).not.toContain('23 %');

    await publish(shop, 'heureka-sk', 'google-sk');
    const namesIn = async (feed, field) =>
      Object.values(await itemsOf(shop, feed)).flatMap((item) => item(field));
    expect(await namesIn('heureka-sk', 'PRODUCTNAME')).toContain(name);
    expect(await namesIn('google-sk', 'title')).toContain(name);
  });

  test('says no value twice, and leaves out what all variants share', async () => {
    const parent = await addProduct(shop, { name: 'Tričko s potlačou' });
    const values = (color, size) => ({
      named_values: `Farba: ${color}\nVeľkosť: ${size}\nMateriál: bavlna`,
    });
    const red = await addVariant(parent, '', {
      ...values('červená', 'S'),
      name_sk: 'Tričko s potlačou červené',
    });
    const blue = await addVariant(parent, '', {
      ...values('modrá', 'M'),
      name_sk: 'Námorník',
      name_cs: 'Tričko s potlačou – M, modrá',
    });
    await save(owner, `products/${parent}`, { name_sk: 'Tielko' });
    expect(await nameOf(red)).toBe('Tielko červené – S');
    expect(await nameOf(blue)).toBe('Námorník – M, modrá');
    expect(await nameOf(blue, 'cs')).toBe('Tielko – M, modrá');
  });

  test('follows a value that is renamed or translated', async () => {
    const parent = await addProduct(shop, { name: 'Deka' });
    const id = await addVariant(parent, 'veľká');
    const valueId = await ensureAttributeValue(
      await shop.open(),
      { sk: 'Veľkosť' },
      { sk: 'veľká' },
    );
    const { attribute_id } = await shop.db('attribute_values').where({ id: valueId }).first();
    const names = { name_sk: 'obrovská', name_en: 'huge' };
    await save(owner, `attributes/${attribute_id}/values/${valueId}`, names);
    await shop.runJobs();
    expect([await nameOf(id), await nameOf(id, 'en')]).toEqual(['Deka – obrovská', 'Deka – huge']);
  });
});

describe("a product's stock", () => {
  test('goes to its first variant', async () => {
    const parent = await addProduct(shop, { stock: 10 });
    const id = await addVariant(parent, 'M');
    expect([await stockOf(shop, parent), await stockOf(shop, id)]).toEqual([0, 10]);
    expect((await offerOf(shop, parent)).stock).toBe(10);
  });

  test('stays in sight until its variants have taken it all', async () => {
    const parent = await addProduct(shop, { name: 'Podkolienky', stock: 10 });
    await addVariant(parent, 'S', { stock: '3' });
    expect((await owner.get(`/admin/products/${parent}`)).words('main')).toContain(
      'bez variantu (7 ks)',
    );
    expect((await owner.get(`/admin/stock/${parent}`)).words('h1')).toBe('Podkolienky');
    expect(await stockOf(shop, await addVariant(parent, 'M'))).toBe(7);
    expect((await offerOf(shop, parent)).stock).toBe(10);
  });

  test('goes to an imported variant, or is reported when the variant has a figure', async () => {
    await load(shop, 'code,name,price,stock\nN,Niť,1,10\nO,Obrus,1,10');
    await load(shop, 'code,parent_code\nN-1,N');
    expect(await stockOf(shop, await idOfCode('N-1'))).toBe(10);
    const { warnings } = await load(shop, 'code,parent_code,stock\nO-1,O,4');
    expect(warnings.map(english).join()).toContain('a stock of their own');
  });
});

describe('an import', () => {
  test("that changes a parent's VAT changes what its variant is sold at", async () => {
    await load(shop, 'code,name,price,vat,stock,parent_code\nK,Kniha,,23,,\nK-1,Viazaná,21,23,9,K');
    await load(shop, 'code,vat\nK,5');
    expect((await offerOf(shop, await idOfCode('K-1'))).vatClass).toBe('lower');
  });

  test("says so when a variant's row holds it back from its parent", async () => {
    await load(shop, 'code,name,price,parent_code\nL,Lano,5,\nL-1,,,L');
    const file = 'code,price,parent_code\nL,6,\nL-1,5,L';
    for (const dryRun of [true, false]) {
      const { warnings } = await load(shop, file, { dryRun });
      expect(warnings.map(english).join()).toContain("its variants' rows say otherwise");
    }
    expect(await priceOf(shop, await idOfCode('L-1'))).toBe(500);
  });

  test('that makes a variant a product leaves it all that it had inherited', async () => {
    const header = 'code,name,price,vat,lead_days,description,parent_code,param:Veľkosť';
    await load(shop, `${header}\nM,Miska,5,19,2,Z dreva,,\nM-1,,,,,,M,S`);
    await load(shop, 'code,parent_code\nM-1,');
    await load(shop, 'code,name,price\nM,Misa,9');
    const detail = await loadProductDetail(
      await shop.open(),
      viewerOf('sk'),
      await idOfCode('M-1'),
    );
    expect(detail.description).toContain('Z dreva');
    expect(detail.offer).toMatchObject({
      ...{ name: 'Miska – S', parentId: null, price: { amount: 500 } },
      ...{ vatClass: 'reduced', leadDays: 2 },
    });
  });
});

test('a sold-out grey variant is not listed as grey and in stock', async () => {
  await load(
    shop,
    `code,name,price,stock,category,parent_code,param:Farba
     Y,Priadza Dúha,3,,Priadze,,sivá | biela
     Y-1,,,0,,Y,sivá
     Y-2,,,5,,Y,biela`,
  );
  const listed = async (color) =>
    (await shop.visitor().get(`/priadze/1/odporucane/farba:${color};skladom:1`)).words('main');
  expect(await listed('biela')).toContain('Priadza Dúha');
  expect(await listed('siva')).not.toContain('Priadza Dúha');
});

test('the check of the books finds a price or a name that has gone stale', async () => {
  const parent = await addProduct(shop, { name: 'Vak' });
  const id = await addVariant(parent, 'S');
  await shop.runJobs();
  await shop.db('product_prices').where({ product_id: id }).update({ amount: 900 });
  await shop.db('product_texts').where({ product_id: id }).update({ name: 'Batoh' });
  const found = (await checkBooks(await shop.open())).map(({ phrase }) => english(phrase));
  expect(found).toEqual([
    expect.stringMatching(/sells at 9,00\s€, but .* give 10,00\s€/),
    expect.stringContaining('“Batoh”, but its product and attributes give “Vak – S”'),
  ]);
  await save(owner, `products/${id}`);
  expect(await offerOf(shop, id)).toMatchObject({ name: 'Vak – S', price: { amount: 1000 } });
});

test('saving an untouched product mends the figures that its lists sort by', async () => {
  const id = await addProduct(shop);
  await save(owner, `products/${id}`);
  await shop.db('product_figures').where({ product_id: id }).update({ price: 1 });
  await save(owner, `products/${id}`);
  expect(await shop.db('product_figures').where({ product_id: id }).pluck('price')).toEqual([1000]);
});
