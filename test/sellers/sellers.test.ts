import { DAY } from '../../src/common/dates';
import { checkBooks } from '../../src/shop/books';
import { correctOrder, dispatchOrder, markDelivered, refundOrder } from '../../src/shop/order-life';
import { eraseAccount } from '../../src/shop/privacy';
import { commissionAt, commissionFor } from '../../src/shop/sellers/commissions';
import { sellerTasks } from '../../src/shop/sellers';
import { readPdf } from '../documents/read-pdf';
import { SETTINGS, lifeOf } from '../order-life/life';
import { signIn, signedIn } from '../support/accounts';
import { IBAN, buy } from '../support/orders';
import { addProduct } from '../support/products';
import { useShop } from '../support/shop';
import { CALLS, drawPng, multipart, printPdf } from './market';
import { sellerOpener } from './open-seller';

const shop = useShop({ settings: { ...SETTINGS, 'prices.czk_rate': 25 } });
const { run, pay, voucher } = lifeOf(shop);
const COMMISSIONS = '/admin/sellers/commissions';
const BASE = { name: 'Predaj', mode: 1, value: 10, cap: 5, active: 1 };
let admin, png, openSeller;

beforeAll(async () => {
  admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
  png = await drawPng();
  openSeller = await sellerOpener(shop, admin);
  await admin.post(`${COMMISSIONS}/new`, BASE);
  await admin.post(`${COMMISSIONS}/new`, {
    name: 'Fotky',
    mode: 2,
    value: '0,5',
    optional: 1,
    active: 1,
  });
});

test('a shop is rejected with a reason, approved, and then locked except for its bank details', async () => {
  const seller = await openSeller('Líška <b>', false);
  const save = (fields, files?) => seller.post(`${CALLS}/data`, multipart(fields, files));
  expect((await sellerTasks(await shop.open()))[0].phrase.values).toEqual({ total: 1 });
  expect((await admin.get('/admin/sellers?queue=waiting')).words()).toContain('Líška <b>');
  expect((await save({ name: ' ' })).json.fields).toEqual({ name: 'Názov je povinný.' });
  expect((await save({}, { image: ['a.png', 'text'] })).json.message).toBe('Neplatný typ súboru');
  expect((await save({}, { image: ['a.png', Buffer.alloc(1_100_000)] })).json.message).toContain(
    '1MB',
  );
  expect((await seller.review('', { verdict: 'rejected' })).status).toBe(422);
  await seller.review('', { verdict: 'rejected', reason: 'Chýba popis' });
  expect((await seller.get('/moje/udaje-obchodu')).words()).toContain('Dôvod: Chýba popis');
  expect((await shop.mails(seller.email))[0].text).toContain('Chýba popis');
  await save({ description: 'Hračky' });
  expect((await seller.review('', { revision: 1 })).status).toBe(409);
  expect((await shop.visitor().get('/obchod/liska-b')).status).toBe(404);

  await seller.review('');
  expect((await shop.visitor().get('/obchod/liska-b')).words('h1')).toBe('Líška <b>');
  expect((await save({ name: 'Iná' })).json).toMatchObject({
    code: 'shop_locked',
    message: 'Obchod je schválený. Už nemôžete robiť úpravy.',
  });
  const page = await seller.submit(await seller.get('/moje/udaje-obchodu'), '#shop-data', {
    iban: IBAN,
    company_number: '36721841',
    is_vat_payer: 1,
  });
  expect(page.$('.toast').attr('data-life')).toBe('3000');
  const saved = (await seller.get(CALLS)).json;
  expect(saved).toMatchObject({ name: 'Líška <b>', description: 'Hračky', iban: IBAN });
  expect(saved).toMatchObject({ company_number: '36721841', is_vat_payer: true });
  for (const path of [`${seller.id}/${saved.image}`, `${seller.id}.png`]) {
    const image = await shop.visitor().get(`/data/seller/image/${path}`);
    expect(image.headers.get('content-type')).toBe('image/jpeg');
  }
});

test('simultaneous requests cannot add an eleventh product, and removing one frees its place', async () => {
  const seller = await openSeller();
  const answers = await Promise.all(Array.from({ length: 13 }, () => seller.add()));
  expect(answers.flatMap(({ json }) => json.code ?? [])).toEqual(Array(3).fill('product_limit'));
  const { items, total } = (await seller.get(`${CALLS}/product`)).json;
  expect(total).toBe(10);
  expect((await seller.get('/moje/produkty')).$('#add-product')).toHaveLength(0);
  await seller.post('/moje/produkty/odstranit', { id: items[0].id });
  expect((await seller.add()).status).toBe(200);
});

test('a product needs its fields and real files, and a refused form keeps what was typed', async () => {
  const seller = await openSeller();
  const asFile = async (name, content) =>
    (await seller.add({ type: 'attachment' }, { attachment: [name, content] })).json.message;
  expect((await seller.add({ type: 'attachment' })).json.message).toBe(
    'Vyplňte všetky povinné polia',
  );
  expect(await asFile('a.pdf', 'text')).toBe('Povolené sú len PDF súbory');
  expect(await asFile('a.txt', await printPdf('A'))).toBe('Povolené sú len PDF súbory');
  expect(await asFile('a.pdf', Buffer.alloc(11_000_000))).toBe('Maximálna veľkosť PDF je 10 MB');
  expect((await seller.add({}, { image: ['a.png', 'text'] })).json.message).toBe(
    'Súbor nie je platný obrázok',
  );
  expect((await seller.add({ commission_types: 99 })).status).toBe(422);
  const refused = await seller.post('/moje/produkty', { name: 'Zajko', price: '4,50' });
  expect(refused.words('main')).toContain('Provízia – Predaj: 10 %');
  expect([refused.status, refused.$('main [name=name]').val()]).toEqual([422, 'Zajko']);
  expect((await seller.get(`${CALLS}/product`)).json.total).toBe(0);

  const { id } = (await seller.add({}, { image: ['a.png', await drawPng(2400, 1200)] })).json;
  const picture = await shop.db('product_pictures').where({ product_id: id }).first();
  expect([picture.file.slice(-4), picture.width, picture.height]).toEqual(['.jpg', 2000, 1000]);
});

test('a price may have a decimal comma, and a bad one is told why', async () => {
  const seller = await openSeller();
  const faultOf = async (price) => (await seller.add({ price })).json.fields.price;
  expect(await faultOf('12 eur')).toBe('Zadajte cenu len číslom, napríklad 12,90.');
  expect(await faultOf('1,299')).toBe('Cena môže mať najviac dve desatinné miesta.');
  expect(await faultOf('-5')).toBe('Cena musí byť väčšia ako nula.');
  expect(await faultOf('0')).toBe('Cena musí byť väčšia ako nula.');
  const { id, item } = (await seller.add({ price: '1 219,9' })).json;
  expect(item.price).toBe(1219.9);
  expect((await seller.get('/moje/produkty')).$(`#product-${id} [name=price]`).val()).toBe(
    '1219,90',
  );
});

test('shop data that cannot be read say so, on the page and in the call', async () => {
  const seller = await openSeller();
  await shop.db.schema.renameTable('sellers', 'lost_sellers');
  const page = await seller.get('/moje/udaje-obchodu');
  const answer = await seller.get(`${CALLS}/data`);
  await shop.db.schema.renameTable('lost_sellers', 'sellers');
  expect(shop.logged.splice(0).join()).toContain('request failed');
  const message = 'Nepodarilo sa načítať údaje obchodu';
  expect([page.status, page.words('.empty-title')]).toEqual([500, message]);
  expect(page.$('.empty a').attr('href')).toBe('/moje/udaje-obchodu');
  expect([answer.status, answer.json.message]).toEqual([500, message]);
});

test('a pending product changes freely, an approved one only in price, a rejected one not at all', async () => {
  const seller = await openSeller('Ateliér');
  const { id } = (await seller.add()).json;
  const changes = {
    id,
    name: 'Zajko',
    description: '<i>Vlna</i>',
    price: 9,
    'commission_types[]': 2,
  };
  expect((await seller.update(changes)).json.item).toMatchObject({ name: 'Zajko', visible: 4 });
  expect(
    (await seller.get(`${CALLS}/commission-group/latest/${id}`)).json.commission_type_ids,
  ).toEqual([1, 2]);
  expect((await shop.visitor().get(`/api/product/${id}`)).status).toBe(404);

  await seller.review(`/products/${id}`);
  for (const more of [{ name: 'Iný' }, { description: '' }, { 'commission_types[]': 1 }]) {
    expect((await seller.update({ ...changes, ...more })).json.code).toBe('only_price');
  }
  expect((await seller.update(changes, { image: ['a.png', png] })).json.code).toBe('only_price');
  await seller.submit(await seller.get('/moje/produkty'), `#product-${id}`, { price: '12,5' });
  const shown = (await shop.visitor().get(`/api/product/${id}`)).json;
  expect(shown).toMatchObject({ name: 'Zajko', price: 12.5, seller: { name: 'Ateliér' } });
  const page = await shop.visitor().get(shown.url);
  expect(page.$('#predajca a').attr('href')).toBe('/obchod/atelier');
  expect(page.words()).toContain('<i>Vlna</i>');

  await seller.review(`/products/${id}`, { verdict: 'rejected', reason: 'Cudzia fotka' });
  expect((await seller.update({ id, price: 5 })).json.code).toBe('product_locked');
  expect((await shop.visitor().get('/obchod/atelier')).words()).not.toContain('Zajko');
});

test("a seller reaches nothing of another seller's", async () => {
  const [owner, other] = [await openSeller(), await openSeller()];
  const files = { attachment: ['a.pdf', await printPdf('A')] };
  const { id, item } = (await owner.add({ type: 'attachment' }, files)).json;
  expect((await owner.get(item.attachment.download)).status).toBe(200);
  const answers = [
    await other.get(item.attachment.download),
    await other.get(`${CALLS}/data/${owner.id}`),
    await other.get(`${CALLS}/commission-group/latest/${id}`),
    await other.update({ id, price: 1 }),
    await other.post(`${CALLS}/product/delete`, { id }),
  ];
  expect(answers.map(({ status }) => status)).toEqual([404, 404, 404, 404, 404]);
  expect((await other.get(`${CALLS}/product`)).json.items).toEqual([]);
});

test.each([
  [{}, 2000, 3, 600],
  [{ trigger: 2001 }, 2000, 3, 0],
  [{ trigger: 2000, min: 250 }, 2000, 3, 750],
  [{ max: 150 }, 2000, 3, 450],
  [{ cap: 500 }, 2000, 3, 500],
  [{ mode: 2, value: 30 }, 2000, 3, 90],
])('a commission of 10 percent with %j on %i cents × %i is %i', (terms, price, quantity, due) => {
  const frozen = commissionAt({ mode: 1, value: 1000, ...terms }, price);
  expect(commissionFor([frozen], quantity)).toBe(due);
});

test('a sale is mailed and listed without the buyer, and follows a correction', async () => {
  const seller = await openSeller();
  const [bear, hare] = [await seller.sell(), await seller.sell({ name: 'Zajko', price: 10 })];
  const order = await buy(shop, { [bear]: 2 });
  const page = await seller.get('/moje/predaje');
  const mail = (await shop.mails(seller.email)).find(({ subject }) =>
    subject.includes('Nový predaj'),
  );
  expect(mail.text).toMatch(/2 × Macko.*36,00/s);
  expect(page.$('#dodat td').last().text()).toBe('2');
  expect(page.text + mail.html).not.toMatch(
    new RegExp(`Kováčová|Hlavná|buyer.test|${order.reference}`),
  );
  expect((await seller.earnings()).earned).toBe(0);

  await pay(order);
  await run(correctOrder, order, { items: [{ id: hare, quantity: 7 }] });
  expect(await seller.earnings()).toMatchObject({ earned: 6500, available: 0 });
  expect((await seller.get('/moje/predaje')).words('#dodat')).not.toContain('Macko');
});

test("a seller's goods never run out, until staff set a stock", async () => {
  const id = await (await openSeller()).sell();
  expect((await buy(shop, { [id]: 50 })).subtotal).toBe(100_000);
  await admin.submit(await admin.get(`/admin/stock/${id}`), 'main form', {
    quantity: 2,
  });
  await expect(buy(shop, { [id]: 3 })).rejects.toThrow('stock_excess');
});

test('an erased seller leaves the shop with their products', async () => {
  const seller = await openSeller('Odchod');
  const id = await seller.sell();
  await eraseAccount(await shop.open(), seller.accountId);
  expect((await shop.visitor().get('/obchod/odchod')).status).toBe(404);
  expect((await shop.visitor().get(`/api/product/${id}`)).status).toBe(404);
  expect((await shop.db('sellers').where({ id: seller.id }).first()).name).toBe('');
});

test('pieces added by a correction and sent on account are not owed until they are paid', async () => {
  const seller = await openSeller();
  const id = await seller.sell();
  const order = await buy(shop, { [id]: 1 }, { payment: 2 });
  await pay(order);
  await run(correctOrder, order, { items: [{ id, quantity: 2 }] });
  await run(dispatchOrder, order, { allowUnpaid: true });
  await run(markDelivered, order);
  const start = shop.clock.now();
  shop.clock.advance(14 * DAY);
  expect(await seller.earnings()).toMatchObject({ waiting: 3600, available: 0 });
  await pay(order, { amount: 2000 });
  expect(await seller.earnings()).toMatchObject({ waiting: 0, available: 3600 });
  shop.clock.set(new Date(start).toISOString());
});

test('at 2.00 a piece with a cap of 5.00, refunds of four pieces leave 5.00, 4.00, 2.00 and nothing', async () => {
  const seller = await openSeller();
  const order = await pay(await buy(shop, { [await seller.sell()]: 4 }, { payment: 2 }));
  const earned = [(await seller.earnings()).earned];
  for (const key of ['a', 'b', 'c', 'd']) {
    await run(refundOrder, order, { key, iban: IBAN, quantities: { [order.lines[0].id]: 1 } });
    earned.push((await seller.earnings()).earned);
  }
  expect(earned).toEqual([8000 - 500, 6000 - 500, 4000 - 400, 2000 - 200, 0]);
});

test("a correction keeps the sale's 10 % and its cap, also for goods that it puts back, and only a new product pays today's 50 %", async () => {
  const seller = await openSeller();
  const [bear, hare] = [await seller.sell(), await seller.sell({ name: 'Zajko', price: 10 })];
  const order = await pay(await buy(shop, { [bear]: 1 }, { payment: 2 }));
  await signIn(admin, admin.email);
  await admin.post(`${COMMISSIONS}/1`, { ...BASE, value: 50, cap: '' });
  async function commissionsAfter(...items) {
    await run(correctOrder, order, { items });
    return shop.db('seller_sales').where({ order_id: order.id }).orderBy('id').pluck('commission');
  }
  const bears = (quantity) => ({ id: bear, quantity });
  expect(await commissionsAfter(bears(2))).toEqual([400]);
  expect(await commissionsAfter(bears(10))).toEqual([500]);
  expect(await commissionsAfter(bears(2), { id: hare, quantity: 2 })).toEqual([400, 1000]);
  expect(await commissionsAfter({ id: hare, quantity: 2 })).toEqual([0, 1000]);
  expect(await commissionsAfter(bears(2))).toEqual([400, 0]);
  expect(await checkBooks(await shop.open())).toEqual([]);
  await admin.post(`${COMMISSIONS}/1`, BASE);
});

test("a variant that staff add to a seller's product is that seller's sale, at its commissions", async () => {
  const seller = await openSeller();
  const parent_id = await seller.sell({ commission_types: 2 });
  const variant = await addProduct(shop, { price: 30, fields: { parent_id, type: 'variant' } });
  const order = await pay(await buy(shop, { [variant]: 1 }, { payment: 2 }));
  expect(await shop.db('seller_sales').where({ order_id: order.id })).toMatchObject([
    { seller_id: seller.id, announced: 1000, worth: 3000, commission: 350 },
  ]);
  expect(await checkBooks(await shop.open())).toEqual([]);
});

test('a discounted sale in crowns keeps its commission and rate, and is owed 14 days after delivery', async () => {
  const seller = await openSeller();
  const id = await seller.sell({ commission_types: 2 });
  const choices = { payment: 2, prefix: '/cs', voucher: await voucher(2, 1000) };
  const order = await buy(shop, { [id]: 2 }, choices);
  await admin.post(`${COMMISSIONS}/1`, { ...BASE, value: 50 });
  await shop.set({ 'prices.czk_rate': 30 });
  await pay(order);
  await run(dispatchOrder, order);
  await run(markDelivered, order);
  shop.clock.advance(14 * DAY - 1);
  expect(await seller.earnings()).toMatchObject({ waiting: 3600 - 400 - 100, available: 0 });
  shop.clock.advance(1);
  expect((await seller.earnings()).available).toBe(3100);

  await signIn(admin, admin.email);
  const payOut = (amount) =>
    admin.post(`/admin/sellers/${seller.id}/payouts`, { amount, note: 'Marec' });
  expect((await payOut('31,01')).status).toBe(422);
  await payOut(10);
  shop.clock.advance(10 * DAY);
  await run(refundOrder, order, { key: 'a', iban: IBAN, quantities: { [order.lines[0].id]: 1 } });
  await signIn(seller, seller.email);
  expect((await seller.get(`${CALLS}/payout`)).json).toMatchObject({
    items: [{ amount: 10, note: 'Marec' }],
    balance: { available: 5.5 },
  });
  const statement = async (month) =>
    (await readPdf((await seller.get(`/moje/predaje/vykaz?month=${month}`)).bytes))[0];
  expect(await statement('2026-03')).toMatch(/31,00.*-10,00.*Konečný zostatok 21,00/);
  expect(await statement('2026-04')).toMatch(/-15,50.*zostatok 21,00.*Konečný zostatok 5,50/);

  await signIn(admin, admin.email);
  const pageSizes = async () => (await seller.get('/moje/predaje')).$('[data-page-size]').text();
  for (let count = 1; count < 10; count += 1) await payOut('0,10');
  expect(await pageSizes()).toBe('');
  await payOut('0,10');
  expect(await pageSizes()).toBe(['10', '20', '50'].join(''));
});

test('a product is not approved without a category, nor with a reason that nobody would get', async () => {
  await signIn(admin, admin.email);
  const seller = await openSeller();
  const { id } = (await seller.add()).json;
  const error = (page, field) => page.words(`#review-${id}-${field}-error`);
  const homeless = await seller.review(`/products/${id}`, { category_id: '' });
  expect(error(homeless, 'category_id')).toContain('vyberte kategóriu');
  const reasoned = await seller.review(`/products/${id}`, { reason: 'Zlá fotka' });
  expect(error(reasoned, 'reason')).toContain('len pri zamietnutí');
  expect((await shop.visitor().get(`/api/product/${id}`)).status).toBe(404);
  await seller.review(`/products/${id}`);
  expect((await shop.visitor().get(`/api/product/${id}`)).status).toBe(200);
});
