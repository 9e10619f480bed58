import { DAY, HOUR } from '../../src/common/dates';
import { ensureCategoryPath } from '../../src/shop/catalog';
import { saveVoucher } from '../../src/shop/promotions';
import { sellerOpener } from '../sellers/open-seller';
import { PASSWORD, addAccount, signedIn } from '../support/accounts';
import { addProduct } from '../support/products';
import { useShop } from '../support/shop';
import { picture, send, sendingAt, sendingsOn } from './filling';

const shop = useShop({ env: { STAFF_IDLE_HOURS: '2' } });
const BROWSER = { headers: { accept: 'text/html' } };
const newAdmin = () => signedIn(shop, { roles: ['ROLE_ADMIN'] });
const save = (visitor, page, changes = {}, options = {}) =>
  send(visitor, sendingAt(page, '#edit'), changes, options);
const giftNamed = (name) =>
  shop.db('gifts').join('gift_texts', 'gift_id', 'id').where({ name }).first();

async function heldFiles() {
  const keys = [];
  for await (const { key } of shop.platform.files.list('held')) keys.push(key);
  return keys;
}

describe('a refused form', () => {
  let admin;
  const refusedGift = async (changes) =>
    save(admin, await admin.get('/en/admin/gifts/new'), { picture: await picture(), ...changes });

  beforeEach(async () => {
    admin = await newAdmin();
  });

  test('keeps its file through two refusals, and saves it', async () => {
    const refused = await save(admin, await refusedGift({}), { worth: 'x' });
    expect([refused.status, refused.words()]).toEqual([422, expect.stringContaining('pink.png')]);
    expect(await heldFiles()).toHaveLength(1);
    await save(admin, refused, { name_sk: 'Stuha', worth: 1 });
    expect((await giftNamed('Stuha')).picture).toMatchObject({ width: 40 });
  });

  test("keeps a seller's picture too", async () => {
    const seller = await (await sellerOpener(shop, admin))();
    const productForm = (page) =>
      sendingsOn(page).find(
        ({ action }) => action.startsWith('/moje/produkty') && !/upravit|odstranit/.test(action),
      );
    const form = productForm(await seller.get('/moje/produkty'));
    const refused = await send(seller, form, { name: 'Macko', image: await picture() });
    expect(refused.words('label:has([name=kept_files])')).toContain('pink.png');
    const saved = await send(seller, productForm(refused), { price: 20 });
    expect([saved.status, saved.words()]).toEqual([200, expect.stringContaining('Macko')]);
  });

  test('lets its file be dropped, or replaced by another', async () => {
    await save(admin, await refusedGift({}), { name_sk: 'Bez', kept_files: [] });
    expect((await giftNamed('Bez')).picture).toBeNull();
    const replaced = await save(admin, await refusedGift({}), { picture: await picture('blue') });
    expect(replaced.words('label:has([name=kept_files])')).toMatch(/^[^.]*blue\.png$/);
  });

  test('does not keep the file that it was refused for', async () => {
    const refused = await refusedGift({ name_sk: 'Zlý', picture: new File(['x'], 'zly.png') });
    expect([refused.status, refused.$('[name=kept_files]').length]).toEqual([422, 0]);
  });

  test('keeps the fields that follow a file that is too large', async () => {
    const body = new FormData();
    body.append('picture', new File([Buffer.alloc(33_000_000)], 'velky.png'));
    body.append('name_sk', 'Za obrázkom');
    const refused = await admin.post('/en/admin/gifts/new', body);
    expect(refused.$('[name=picture]').attr('aria-invalid')).toBe('true');
    expect(refused.$('[name=name_sk]').val()).toBe('Za obrázkom');
  });

  test("gives its file to nobody else, and says when a day's wait has swept it", async () => {
    const refused = await refusedGift({});
    const other = await save(await newAdmin(), refused, { name_sk: 'Cudzí' });
    expect(other.words('.error-summary')).toContain('choose it again');
    shop.clock.advance(DAY);
    await shop.runAllJobs();
    expect([await heldFiles(), await shop.db('sealed_notes')]).toEqual([[], []]);
  });

  test('has an address that a browser can come back to, for its own account only', async () => {
    const page = await admin.get('/en/admin/gifts/new');
    const refused = await save(admin, page, { worth: 'päť' }, BROWSER);
    const back = await admin.get(refused.path);
    expect([back.status, back.$('[name=worth]').val()]).toEqual([422, 'päť']);
    const other = await (await newAdmin()).get(refused.path);
    expect([other.path, other.text.includes('päť')]).toEqual([page.path, false]);
  });
});

describe('a sign-in that has run out', () => {
  const signInAt = (visitor, page, username = visitor.email) =>
    visitor.submit(page, '[name=password]', { username, password: PASSWORD });

  async function lapse(address, changes) {
    const admin = await newAdmin();
    const page = await admin.get(address);
    shop.clock.advance(3 * HOUR);
    await admin.get('/en/admin');
    return { admin, signInPage: await save(admin, page, changes) };
  }

  test('gives the product form back with its picture, to be saved once', async () => {
    const typed = { name_sk: 'Merino', code: 'MER', price: '4,90', pictures: await picture() };
    const { admin, signInPage } = await lapse('/en/admin/products/new', typed);
    expect(signInPage.words('.toast')).toContain('the form comes back');
    const back = await signInAt(admin, signInPage);
    expect(back.words('.error-summary')).toContain('not saved yet');
    expect(await shop.db('products').where({ code: 'MER' })).toEqual([]);
    const saved = await save(admin, back);
    expect(['name_sk', 'price'].map((name) => saved.$(`[name=${name}]`).val())).toEqual([
      'Merino',
      '4.90',
    ]);
    const pictures = shop.db('product_pictures').join('products', 'products.id', 'product_id');
    expect(await pictures.where({ code: 'MER' })).toHaveLength(1);
    expect((await admin.get(back.path)).path).toBe('/en/admin/products/new');
  });

  test('gives nothing to another account that signs in there', async () => {
    const { admin, signInPage } = await lapse('/en/admin/gifts/new', { name_sk: 'Tajný' });
    const { email } = await addAccount(shop, { roles: ['ROLE_ADMIN'] });
    expect((await signInAt(admin, signInPage, email)).text).not.toContain('Tajný');
  });

  test('says that a pressed button did nothing, and leads back to its page', async () => {
    const admin = await newAdmin();
    const page = await admin.get('/en/admin/backups');
    shop.clock.advance(3 * HOUR);
    const signInPage = await admin.submit(page, 'form[action$=new]');
    expect(signInPage.words('.toast')).toContain('nothing was changed');
    expect((await signInAt(admin, signInPage)).path).toBe(page.path);
  });

  test("gives a customer's message back too", async () => {
    const customer = await signedIn(shop);
    const page = await customer.get('/en/moje/notifikacie');
    const { id_hash, content } = await shop
      .db('sessions')
      .where({ account_id: customer.accountId })
      .first();
    const longAgo = JSON.stringify({ ...content, signedInAt: 1, seenAt: 1 });
    await shop.db('sessions').where({ id_hash }).update({ content: longAgo });
    const signInPage = await customer.submit(page, '[name=text]', { text: 'Máte modrú?' });
    expect((await signInAt(customer, signInPage)).$('[name=text]').val()).toBe('Máte modrú?');
  });

  test('stores nothing for a visitor who was never signed in', async () => {
    const before = await shop.db('sealed_notes');
    const answer = await shop.visitor().post('/admin/gifts/new', { name_sk: 'Cudzí' });
    expect([answer.path, await shop.db('sealed_notes')]).toEqual(['/moje/prihlasenie', before]);
  });
});

test.each(['categories', 'products'])(
  'a voucher whose only limit was deleted from the %s stays limited when it is saved',
  async (kind) => {
    const [admin, guest] = [await newAdmin(), shop.visitor()];
    const isCategory = kind === 'categories';
    const id = await (isCategory
      ? ensureCategoryPath(await shop.open(), ['Dopredaj'])
      : addProduct(shop));
    const limit = isCategory ? { category_ids: [id] } : { product_ids: [id] };
    const draft = { code: kind, type: 2, value: 1000, ...limit };
    const address = `/en/admin/vouchers/${await saveVoucher(await shop.open(), draft)}`;
    await admin.post(`/admin/${kind}/${id}/delete`);
    await guest.post('/api/cart/add', { id: await addProduct(shop) });
    const applies = async () => (await guest.post('/api/cart/voucher', { code: kind })).json.code;

    const page = await admin.get(address);
    expect(page.words()).toContain('the shop no longer has');
    await save(admin, await save(admin, page, { value: 'x' }), { value: 15 });
    expect(await applies()).toBe(0);
    await save(admin, await admin.get(address), { [`deleted_${kind}`]: [] });
    expect(await applies()).toBe(1);
  },
);
