import { readdir } from 'node:fs/promises';
import { scratchFolder } from '../../src/platform/scratch';
import { setPriceGroup } from '../../src/shop/customers';
import { movesWorkJob } from '../../src/shop/moves';
import { chooseRights } from '../../src/shop/customers';
import { exported, feed, feedItem } from '../imports/files';
import { signedIn } from '../support/accounts';
import { useShop } from '../support/shop';
import { undoChange } from '../undo/undoing';

const shop = useShop();
const PAGE = '/en/admin/imports/move';
const OLD = 'https://stary.test';

const products = (...names) =>
  ['code;name;price;category', ...names.map((name, at) => `P${at};${name};9;Galantéria`)].join(
    '\n',
  );
const customers = (...lists) =>
  [
    'email;billingFullName;pricelistName',
    ...lists.map((list, at) => `z${at}@a.test;Eva Malá;${list}`),
  ].join('\n');
const sitemap = (...paths) =>
  `<urlset>${paths.map((path) => `<url><loc>${OLD}${path}</loc></url>`).join('')}</urlset>`;

/** In the worst order: each stands before what it depends on. */
const FILES = {
  'sitemap.xml': sitemap('/hodvab/', '/galanteria/', '/zmizlo/'),
  'reviews.csv': `url;rating;text;name\n${OLD}/hodvab/;5;Jemný;Eva`,
  'redirects.csv': 'fromUrl;toUrl;automatic\n/akcia/;/hodvab/;0',
  'heureka.xml': feed(feedItem('P0', 'Hodváb ľahký', 9, `<URL>${OLD}/hodvab/</URL>`)),
  'customers.csv': customers('VIP', 'VIP', 'Veľkoobchod', 'VIP'),
  'czech.csv': products('Hedvábí lehké', 'Příze'),
  'products.csv': products('Hodváb ľahký', 'Priadza'),
  'categories.csv': 'id;parentId;parentUrl;expandInMenu;title;url\n10;1;;0;Galantéria;galanteria',
};

let admin;
let emptyExport;
beforeAll(async () => {
  admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
  emptyExport = await exported(shop);
});

async function settled(visitor = admin) {
  await shop.runJobs();
  return visitor.get(PAGE);
}

async function upload(files, visitor = admin) {
  const form = new FormData();
  for (const [name, content] of Object.entries(files))
    form.append('file', new Blob([content]), name);
  await visitor.post(PAGE, form);
  return settled(visitor);
}

async function press(page, intent, fields = {}) {
  await admin.submit(page, '#choices', { intent, ...fields });
  return settled();
}

function countsOf({ $ }) {
  const countsIn = (file) =>
    $(file)
      .find('[data-count]')
      .toArray()
      .map((cell) => `${$(cell).data('count')} ${$(cell).text()}`);
  return $('[data-file]')
    .toArray()
    .map((file) => [`${$(file).data('file')}`, ...countsIn(file)].join(', '));
}

const toBring = ({ $ }) =>
  $('[data-kind]')
    .toArray()
    .map((entry) => $(entry).data('kind'));
const fieldOf = ({ $ }, file, name) => $(`[data-file="${file}"] [name^=${name}]`).attr('name');
const listOf = async (email) => (await shop.db('accounts').where({ email }).first()).price_group;

test('files in any order get one preview, which changes nothing and is what the run then does', async () => {
  expect((await admin.get('/admin')).$('a[href="/admin/imports/move"]')).not.toHaveLength(0);
  const preview = await upload(FILES);
  expect(countsOf(preview)).toEqual([
    'categories.csv, created 1',
    'products.csv, products 2, created 2',
    'czech.csv, products 2, updated 2',
    'heureka.xml, created 1',
    'redirects.csv, created 1',
    'customers.csv, created 4',
    'reviews.csv, created 1',
    'sitemap.xml',
  ]);
  expect(toBring(preview)).toEqual(['oldOrders', 'writings', 'vouchers']);
  expect(fieldOf(preview, 'products.csv', 'language')).toBeUndefined();
  expect(await exported(shop)).toBe(emptyExport);
  expect(await shop.db('journal_changes')).toEqual([]);
  expect(await readdir(scratchFolder(shop.platform.env))).toEqual([]);

  const done = await press(preview, 'run');
  expect(countsOf(done)).toEqual(countsOf(preview));
  expect(toBring(done)).toEqual(toBring(preview));
  const product = await shop.visitor().get('/akcia/');
  expect(product.words('h1')).toBe('Hodváb ľahký');
  expect((await shop.visitor().get(`/cs${product.path}`)).words('h1')).toBe('Hedvábí lehké');
  const states = await shop.db('move_lines').orderBy('id').pluck('state');
  expect(states).toEqual(['found', 'found', 'missing', 'same']);
  expect(await shop.mails()).toEqual([]);
});

test('on the day of the switch it doubles nothing, and changes the price lists that staff have not', async () => {
  const { id } = await shop.db('accounts').where({ email: 'z1@a.test' }).first();
  await setPriceGroup(await shop.open(), id, null);
  const changed = { 'customers.csv': customers('Školy', 'Školy', 'VIP', 'Hlavný cenník') };
  const done = await press(await upload({ ...FILES, ...changed }), 'run');
  const moved = countsOf(done).filter((line) => /created|updated/.test(line));
  expect(moved).toEqual(['customers.csv, updated 3, unchanged 1']);
  const lists = () => Promise.all([0, 1, 2, 3].map((at) => listOf(`z${at}@a.test`)));
  const wholesalers = () => shop.db('account_roles').where({ role: 'ROLE_WHOLESALE' });
  expect(await lists()).toEqual(['skoly', null, 'vip', null]);
  expect(await wholesalers()).toHaveLength(0);

  await undoChange(shop);
  expect(await lists()).toEqual(['vip', null, null, 'vip']);
  expect(await wholesalers()).toHaveLength(1);
});

test('one undo takes the whole move back', async () => {
  const { tally } = await undoChange(shop);
  expect(tally).toMatchObject({ product: { removed: 2 }, review: { removed: 1 } });
  expect(await exported(shop)).toBe(emptyExport);
  expect(await shop.db('redirects')).toEqual([]);
  expect(toBring(await admin.get(PAGE))).toContain('catalog');
});

test('it asks for a currency that a file lacks, and names a file that it cannot read', async () => {
  const first = await upload({ 'a.csv': 'code;name;price\nK1;Příze;250', 'b.pdf': '%PDF-1.4 x' });
  expect(first.words('[data-file="b.pdf"]')).toContain('The file is a PDF');
  expect(first.words('button[value=run]')).toBe('Import 1 of 2 files');
  const second = await press(first, 'run', {
    [fieldOf(first, 'a.csv', 'currency')]: 'CZK',
    [fieldOf(first, 'b.pdf', 'remove')]: 'on',
  });
  expect(second.words('button[value=run]')).toBe('Import everything');
  expect((await admin.submit(first, '#choices', { intent: 'run' })).status).toBe(409);
  const { id, round } = await shop.db('uploads').where({ name: 'a.csv' }).first();
  expect((await admin.post(`/admin/imports/${id}`, { round, intent: 'run' })).status).toBe(409);
  await press(second, 'run');
  expect(await shop.db('regular_prices').where({ currency: 'CZK' }).pluck('amount')).toEqual([
    25000,
  ]);
});

test('a run that is cut short goes on with the next file, and stays one change', async () => {
  const files = { 'p.csv': 'code;name;price\nK2;Niť;1', 'c.csv': 'email;name\nk@a.test;Ján Malý' };
  await admin.submit(await upload(files), '#choices', { intent: 'run' });
  const open = await shop.open();
  async function read(key) {
    if (await shop.db('products').where({ code: 'K2' }).first()) throw new Error('No power');
    return open.files.read(key);
  }
  const job = await shop.db('moves').where({ state: 'running' }).first('id', 'round');
  const dying = { ...open, files: { ...open.files, read } };
  await expect(movesWorkJob.run(dying, job)).rejects.toThrow('No power');
  expect(countsOf(await settled())).toEqual(['p.csv, products 1, created 1', 'c.csv, created 1']);
  const { tally } = await undoChange(shop);
  expect(tally).toEqual({ product: { removed: 1 }, account: { removed: 1 } });
});

test('the old address of a variant that is no longer sold leads to its product', async () => {
  const files = {
    'p.csv':
      'code;parent_code;name;price;visible\nshoptet-7;;Nohavice;9;1\nN1;shoptet-7;Malé;9;1\nN2;shoptet-7;Veľké;9;0',
    'f.xml': feed(feedItem('N2', 'Veľké', 9, `<URL>${OLD}/nohavice-velke/</URL>`)),
  };
  await press(await upload(files), 'run');
  const page = await shop.visitor().get('/nohavice-velke/');
  expect(page.words('h1')).toContain('Nohavice');
  expect(page.text).not.toContain('"sku":"shoptet-7"');
  expect(page.words('main')).not.toContain('shoptet-7');
  const listed = await admin.get('/admin/products?q=Nohavice');
  expect(listed.words('tbody')).toContain('Nohavice');
  expect(listed.words('tbody')).not.toContain('shoptet-7');
});

test('staff bring only what they could import by itself, and see no move of another', async () => {
  const clerk = await signedIn(shop, { roles: ['ROLE_STAFF'] });
  await chooseRights(await shop.open(), clerk.accountId, ['imports:write', 'customers:write']);
  expect(countsOf(await clerk.get(PAGE))).toEqual([]);
  const files = { 'p.csv': products('Vlna'), 'c.csv': customers(''), 's.xml': sitemap('/a') };
  const preview = await upload(files, clerk);
  expect(preview.words('[data-file="p.csv"]')).toContain('needs the right');
  expect(preview.words('[data-file="s.xml"]')).toContain('needs the right');
  await clerk.submit(preview, '#choices', { intent: 'run' });
  expect((await settled(clerk)).words()).toContain('Files imported: 1 of 3.');
  expect(await shop.db('products').where({ code: 'P0' })).toEqual([]);
});
