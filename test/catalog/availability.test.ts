import { saveProduct } from '../../src/shop/products';
import { ADMIN, offerOf, save } from '../admin/products/office';
import { addListed, itemsOf, publish } from '../feeds/feeds';
import { faultsOf, load } from '../imports/files';
import { signedIn } from '../support/accounts';
import { buy, fillCart } from '../support/orders';
import { addProduct } from '../support/products';
import { useShop } from '../support/shop';

const shop = useShop();
let owner;
beforeAll(async () => {
  owner = await signedIn(shop, ADMIN);
  await publish(shop, 'google-sk');
});

const open = (path) => shop.visitor().get(path);
const change = async (id, fields) => saveProduct(await shop.open(), { id, fields });

/** The places, other than its own page, that lead to the product. */
async function placesOf(id, name, neighbour) {
  const paths = {
    home: '/',
    category: '/vlna',
    neighbour: `/p/${neighbour}`,
    search: `/hladaj?q=${name}`,
    call: `/api/product?q=${name}`,
    sitemap: '/sitemap/products-1.xml',
  };
  const places = id in (await itemsOf(shop, 'google-sk')) ? ['feed'] : [];
  for (const [place, path] of Object.entries(paths))
    if ((await open(path)).text.includes(`/p/${id}/`)) places.push(place);
  return places;
}

test('a product that only its address leads to is found nowhere, and can be bought', async () => {
  const id = await addListed(shop, { name: 'Angora', stock: 4, fields: { code: 'ANG' } });
  const neighbour = await addListed(shop, { relatedIds: [id] });
  expect(await placesOf(id, 'angora', neighbour)).toHaveLength(7);
  await save(owner, `products/${id}`, { unlisted: true });
  expect(await placesOf(id, 'angora', neighbour)).toEqual([]);
  expect((await open('/api/product?q=ANG')).json.items).toEqual([]);
  expect((await open(`/p/${id}`)).$('meta[name=robots]').attr('content')).toContain('noindex');
  expect((await buy(shop, { [id]: 1 })).lines[0].name).toBe('Angora');

  const variant = await addListed(shop, { name: 'Angora sivá', fields: { parent_id: id } });
  expect(await placesOf(variant, 'angora', neighbour)).toEqual([]);
});

test('a discontinued product keeps its page, offers alternatives and cannot be bought', async () => {
  const chosen = await addListed(shop, { name: 'Nástupca' });
  const soldOut = await addListed(shop, { name: 'Minutá', stock: 0 });
  const id = await addListed(shop, { name: 'Kašmír', stock: 9, relatedIds: [soldOut, chosen] });
  const email = 'watching@buyer.test';
  const customer = await signedIn(shop, { email });
  await customer.post('/api/watchdog', { product: id, email, price: 1, price_value: 5 });
  await fillCart(customer, { [id]: 1 });

  await save(owner, `products/${id}`, { availability: 'discontinued' });
  expect((await owner.get('/admin/products?q=kasmir')).words('tbody')).toContain('Predaj skončil');
  const page = await open(`/p/${id}`);
  expect(page.words('.buy-box')).toMatch(/Predaj skončil.*Vybrať náhradu/);
  expect(page.$('.buy-box form, #watchdog')).toHaveLength(0);
  expect(page.text).toContain('schema.org/Discontinued');
  expect(page.words('#suvisiace')).toMatch(/^Namiesto neho odporúčame\s*Nástupca/);
  expect(page.words('#suvisiace')).not.toContain('Minutá');
  expect(await placesOf(id, 'kasmir', chosen)).toEqual(['search', 'call', 'sitemap']);

  expect((await customer.get('/api/cart')).json.items).toEqual([]);
  const refusals = [
    await customer.post('/api/cart/add', { id, quantity: 1 }),
    await customer.post('/api/watchdog', { product: id, email, available: 1, available_value: 1 }),
  ];
  for (const { json } of refusals) expect(json.message).toBe('Produkt „Kašmír“ už nepredávame.');
  shop.clock.advance(10_000);
  await shop.runAllJobs();
  expect((await shop.mails(email)).at(-1).subject).toBe('Predaj skončil: Kašmír');
  expect(await shop.db('watchdogs')).toEqual([]);
});

test('a discontinued variant sets no price, and a discontinued product ends all its variants', async () => {
  const parent = await addProduct(shop);
  const variantAt = (price, availability) =>
    addProduct(shop, { price, stock: 5, fields: { parent_id: parent, availability } });
  const [ended, kept] = [await variantAt(3, 'discontinued'), await variantAt(8, 'backorder')];
  expect(await offerOf(shop, parent)).toMatchObject({
    price: { amount: 800 },
    isDiscontinued: false,
  });
  expect((await open(`/p/${ended}`)).$('.buy-box a[href="#varianty"]').text()).toContain('náhradu');
  expect((await open(`/p/${parent}`)).text).toContain('"lowPrice":8');

  await change(parent, { availability: 'discontinued' });
  expect((await shop.visitor().post('/api/cart/add', { id: kept, quantity: 1 })).status).toBe(409);
  expect((await open(`/p/${parent}`)).$('#suvisiace .card-name').length).toBeGreaterThan(0);
});

test('an import names the new products that no list will show, once', async () => {
  const file = `code;pairCode;name;price;productVisibility
    U1;;Bunda;30;hidden
    U2;;Čiapka;9;detailOnly
    U3;;Šál;9;visible`;
  const unseenOf = async (text) =>
    (await load(shop, text)).warnings.filter(({ key }) => key.endsWith('.unseenProducts'));
  expect(await unseenOf(file)).toMatchObject([{ values: { total: 2, examples: 'Bunda; Čiapka' } }]);
  expect(await unseenOf(file.replace(';30;', ';31;'))).toEqual([]);
});

test('availability comes along from Shoptet, WooCommerce and Shopify', async () => {
  const files = [
    `code;pairCode;name;price;stock;negativeAmount;availabilityOutOfStock;availabilityInStock;productVisibility
    ENDED;;Sveter;30;0;1;Prodej ukončen;Skladem;visible
    LAST;;Šatka;30;2;1;Predaj výrobku skončil;Skladom;visible
    WAIT;;Prestieranie;5;0;1;Na objednávku do 3 týždňov;Skladom;visible
    LINK;;Rukavice;9;6;0;Vypredané;Skladom;detailOnly`,
    `ID,Type,SKU,Name,Regular price,Stock,Backorders allowed?,Visibility in catalog
    1,simple,WOO,Mug,5,0,notify,hidden`,
    `Handle,Title,Variant SKU,Variant Price,Variant Inventory Tracker,Variant Inventory Qty,Variant Inventory Policy
    cup,Cup,CUP,5,shopify,0,continue`,
  ];
  for (const file of files) expect(faultsOf(await load(shop, file))).toEqual([]);
  const states = [];
  for (const code of ['ENDED', 'LAST', 'WAIT', 'LINK', 'WOO', 'CUP']) {
    const { id, unlisted } = await shop.db('products').where({ code }).first();
    states.push([(await open(`/p/${id}`)).words('.buy-box .availability'), unlisted]);
  }
  expect(states).toEqual([
    ['Predaj skončil', false],
    ['Posledné 2 kusy', false],
    ['Odošleme do 15 dní', false],
    ['Skladom', true],
    ['Odošleme do 10 dní', true],
    ['Odošleme do 10 dní', false],
  ]);
});
