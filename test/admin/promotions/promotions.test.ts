import {
  findVoucher,
  saveVoucher,
  startVoucher,
  switchVouchersOff,
} from '../../../src/shop/promotions';
import { saveReview } from '../../../src/shop/reviews';
import { squareOf } from '../products/office';
import { addAttachment, addGuide, addGuideCategory } from '../../guides/fixtures';
import { balanceOf, claim, customerWith } from '../../loyalty/fixtures';
import { addAccount, signedIn } from '../../support/accounts';
import { buy } from '../../support/orders';
import { addProduct } from '../../support/products';
import { useShop } from '../../support/shop';
import { undoChange } from '../../undo/undoing';

const shop = useShop();
let admin;
let yarn;

beforeAll(async () => {
  admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
  yarn = await addProduct(shop, {
    name: 'Priadza Merino',
    price: 20,
    category: 'Vlna',
    fields: { code: 'MER' },
  });
});

async function send(path, fields = {}, form = '#edit') {
  return admin.submit(await admin.get(`/en/admin/${path}`), form, fields);
}

const newest = (table) => shop.db(table).orderBy('id', 'desc').first();
const errorOf = (page, field) => page.words(`#edit-${field}-error`);

const SORTS = {
  vouchers: ['code', 'uses', 'until', 'turnover'],
  gifts: ['name', 'from', 'worth'],
  services: ['name', 'group', 'price'],
  'point-items': ['name', 'price', 'claims'],
  'coupon-offers': ['value', 'mode'],
  reviews: ['date', 'rating'],
  searches: ['query', 'times', 'date'],
  'searches/synonyms': ['terms'],
  customers: ['email', 'orders', 'points', 'date'],
  messages: ['date', 'customer'],
};

test('every list searches and sorts for an admin, and is closed to a packer', async () => {
  const packer = await signedIn(shop, { roles: ['ROLE_PACKER'] });
  for (const [list, sorts] of Object.entries(SORTS)) {
    for (const sort of sorts) {
      const page = await admin.get(`/admin/${list}?q=%25č'&sort=-${sort}`);
      expect([list, sort, page.status]).toEqual([list, sort, 200]);
    }
    expect((await packer.get(`/admin/${list}`)).status).toBe(403);
  }
});

test('a voucher works in the cart, shows its turnover, and once used can only be switched off', async () => {
  await send('vouchers/new', { code: 'jar', value: '12,5', products: 'MER', max_uses: 3 });
  const { id } = await newest('vouchers');
  const order = await buy(shop, { [yarn]: 2 }, { voucher: 'JAR' });
  expect(order.discount).toBe(500);
  const list = await admin.get('/en/admin/vouchers?q=jar&state=valid');
  expect(list.words('[data-title=Uses]')).toBe('1 / 3');
  expect(list.words('[data-title=Turnover]')).toBe(`€${(order.total / 100).toFixed(2)}`);

  const before = await newest('vouchers');
  await send(`vouchers/${id}`);
  expect(await newest('vouchers')).toEqual(before);
  const refused = await send(`vouchers/${id}`, {}, 'form[action$=delete]');
  expect(refused.text).toContain('can only be switched off');
  await admin.submit(list, '#bulk', { ids: id, active: 0 });
  expect(await newest('vouchers')).toMatchObject({ id, active: false });
});

test.each([
  [{ value: '101' }, 'value'],
  [{ value: '' }, 'value'],
  [{ type: 5 }, 'gift_id'],
  [{ products: 'NOPE' }, 'products'],
  [{ holder: 'nobody@shop.test' }, 'holder'],
])('a voucher with %j is refused at its field, and keeps what was typed', async (fields, field) => {
  const page = await send('vouchers/new', { code: 'WRONG', value: 5, ...fields });
  expect(page.status).toBe(422);
  expect(errorOf(page, field)).not.toBe('');
  expect(page.$('#edit-code').val()).toBe('WRONG');
});

test('a coupon given from a customer’s page belongs to that customer', async () => {
  const { accountId } = await addAccount(shop);
  await send(`vouchers/new?account=${accountId}`, { type: 3 });
  const voucher = await newest('vouchers');
  expect(voucher).toMatchObject({ account_id: accountId, type: 3, max_uses: 1 });
  expect((await admin.get(`/admin/customers/${accountId}`)).words()).toContain(voucher.code);
  await send(`vouchers/${voucher.id}`, {}, 'form[action$=delete]');
  expect((await admin.get(`/admin/vouchers/${voucher.id}`)).status).toBe(404);
});

test('a voucher for a category takes nothing off other goods', async () => {
  const paint = await addProduct(shop, { price: 30, category: 'Farby > Akryl' });
  const form = await admin.get('/admin/vouchers/new');
  const category = form.$('label:contains(Farby) [name=category_ids]').first().attr('value');
  await send('vouchers/new', { code: 'FARBY', value: 10, category_ids: category });
  await send(`vouchers/${(await newest('vouchers')).id}`);
  expect((await buy(shop, { [yarn]: 1, [paint]: 1 }, { voucher: 'FARBY' })).discount).toBe(300);
});

test('an open voucher form undoes nothing that happened to the coupon meanwhile', async () => {
  const rules = await shop.open();
  const coupon = { code: 'MOJ', type: 3 as const, activated_at: null, valid_days: 10 };
  const id = await saveVoucher(rules, coupon);
  const form = await admin.get(`/admin/vouchers/${id}`);
  await startVoucher(rules, await findVoucher(rules, id));
  await switchVouchersOff(rules, [id]);
  await admin.submit(form, '#edit', { note: 'Dar' });
  expect(await newest('vouchers')).toMatchObject({
    note: 'Dar',
    date_to: '2026-03-20',
    active: false,
  });
  await send(`vouchers/${id}`, { date_to: '', active: 1 });
  expect(await newest('vouchers')).toMatchObject({ date_to: null, active: true });
});

test('a gift’s picture is kept by later saves, until it is removed', async () => {
  const body = new FormData();
  body.set('name_sk', 'Háčik');
  body.set('picture', new Blob([await squareOf('red')]), 'hook.png');
  await admin.post('/admin/gifts/new', body);
  const path = `gifts/${(await newest('gifts')).id}`;
  await send(path, { worth: 2 });
  const address = (await admin.get(`/admin/${path}`)).$('.picture-field img').attr('src');
  expect((await shop.visitor().get(address)).headers.get('content-type')).toMatch(/^image/);
  await send(path, { picture_remove: 1 });
  expect((await newest('gifts')).picture).toBeNull();
});

test('a guide and an attachment are sold for points', async () => {
  const fields = { obtain_mode: 'points', points_price: 90 };
  const guide = await addGuide(shop, await addGuideCategory(shop, 'Pletenie'), 'Šál', { fields });
  const targets = { guide, attachment: await addAttachment(shop, 'Strih') };
  const customer = await customerWith(shop, 100);
  for (const [kind, id] of Object.entries(targets)) {
    const item = { name_sk: 'Odmena', kind, price: 30 };
    expect(errorOf(await send('point-items/new', item), `${kind}_id`)).not.toBe('');
    await send('point-items/new', { ...item, [`${kind}_id`]: id });
    const { id: itemId } = await newest('point_items');
    await send(`point-items/${itemId}`);
    await claim(customer, itemId);
  }
  expect((await customer.get('/moje/objednavky?tab=clanky')).words()).toContain('Šál');
  expect((await customer.get('/moje/objednavky?tab=navody')).words()).toContain('Strih');
  expect(await balanceOf(customer)).toBe(40);
});

test('a batch is made once, and its codes download as CSV', async () => {
  const fields = { note: 'Veľtrh', count: 250, prefix: 'vt-', type: 1, value: 3 };
  const list = await send('vouchers/batch', fields);
  expect(errorOf(await send('vouchers/batch', fields), 'note')).toContain('already exists');
  const file = await admin.get(list.$('a[href*="/csv"]').attr('href'));
  const codes = file.text.match(/^VT-\w{10}/gm);
  expect(new Set(codes).size).toBe(250);
  expect((await buy(shop, { [yarn]: 1 }, { voucher: codes[0] })).discount).toBe(300);
  expect((await undoChange(shop)).tally).toEqual({ voucher: { removed: 249, hidden: 1 } });
});

test('a gift is saved in each language, and stays while a voucher promises it', async () => {
  const wrong = await send('gifts/new', { name_sk: 'Ihlice', amount_min: 30, amount_max: 20 });
  expect(errorOf(wrong, 'amount_max')).toContain('upper bound');
  await send('gifts/new', { name_sk: 'Ihlice', name_cs: 'Jehlice', amount_min: '29,90' });
  const gift = await newest('gifts');
  expect(gift).toMatchObject({ amount_min: 2990, amount_max: null, active: true });
  expect((await admin.get(`/admin/gifts/${gift.id}`)).$('#edit-name_cs').val()).toBe('Jehlice');
  await send('vouchers/new', { code: 'DAR', type: 5, gift_id: gift.id });
  const refused = await send(`gifts/${gift.id}`, {}, 'form[action$=delete]');
  expect(refused.text).toContain('belongs to a voucher');
});

test('a service is offered in the cart until it is deleted', async () => {
  const buyer = shop.visitor();
  await buyer.post('/api/cart/add', { id: yarn, quantity: 1 });
  await send('services/new', { name_sk: 'Stužka navrch', group_key: 'balenie', price: '1,50' });
  const service = await newest('services');
  expect(service).toMatchObject({ price: 150, price_czk: null, vat_class: 'standard' });
  expect((await buyer.get('/nakupny-kosik')).text).toContain('Stužka navrch');
  await send(`services/${service.id}`, {}, 'form[action$=delete]');
  expect((await buyer.get('/nakupny-kosik')).text).not.toContain('Stužka navrch');
});

test('a coupon offer becomes a point item that customers see', async () => {
  const unsold = await send('coupon-offers/new', {
    value: 5,
    obtain_mode: 'purchase',
    product_id: 'MER',
  });
  expect(errorOf(unsold, 'product_id')).not.toBe('');
  await send('coupon-offers/new', { value: 5, obtain_mode: '', valid_days: 30 });
  const offer = await newest('coupon_offers');
  expect(offer).toMatchObject({ value: 500, obtain_mode: null, valid_days: 30 });
  await send(`coupon-offers/${offer.id}`);
  expect(await newest('coupon_offers')).toEqual(offer);
  await send('point-items/new', { name_sk: 'Päťka za body', offer_id: offer.id, price: 100 });
  const item = await newest('point_items');
  await send(`point-items/${item.id}`, { price: 80 });
  expect(await newest('point_items')).toEqual({ ...item, price: 80 });
  expect((await (await signedIn(shop)).get('/moje/body')).words()).toContain('Päťka za body');
});

test('reviews that are published together show on the product’s page', async () => {
  const ids = [];
  for (const text of ['Mäkučká', 'Hrejivá', 'Reklama']) {
    ids.push(
      await saveReview(await shop.open(), { name: 'Eva', rating: 5, text, productId: yarn }),
    );
  }
  const product = async () => (await shop.visitor().get(`/p/${yarn}/priadza-merino`)).words();
  expect(await product()).not.toContain('Mäkučká');
  const list = await send('reviews', { ids: ids.slice(0, 2), status: 'approved' }, '#bulk');
  expect(list.words('.written')).toBe('Eva Reklama');
  expect(await product()).toContain('Mäkučká');
  expect(await product()).not.toContain('Reklama');
});

test('a failed search becomes a synonym of the suggested word in one click', async () => {
  const search = async () => (await shop.visitor().get('/hladaj?q=merinovka')).words();
  expect(await search()).not.toContain('Priadza Merino');
  const form = 'input[name=target]';
  expect(errorOf(await send('searches', { target: 'traktor' }, form), 'target')).toContain(
    'no product',
  );
  await send('searches', {}, form);
  expect(await search()).toContain('Priadza Merino');
  expect(await shop.db('search_misses')).toEqual([]);

  const { id } = await newest('search_synonyms');
  expect((await send(`searches/synonyms/${id}`, { terms: 'samo' })).status).toBe(422);
  const list = await send(`searches/synonyms/${id}`, { terms: 'merinovka\r\nmerino\r\novca' });
  expect(list.words('tbody')).toBe('merinovka = merino = ovca');
});
