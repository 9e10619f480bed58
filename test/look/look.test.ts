import sharp from 'sharp';
import { DESIGNS, LOOK_PATHS } from '../../src/common/looks';
import { signedIn } from '../support/accounts';
import { addProduct } from '../support/products';
import { useShop } from '../support/shop';

const shop = useShop();
const EDITOR = `/en${LOOK_PATHS.editor}`;
const IN_FRAME = { headers: { 'sec-fetch-dest': 'iframe' } };
const settings = async () => (await shop.open()).settings;
const publish = async (changes = {}, who = admin) =>
  who.submit(await who.get(EDITOR), '#edit', changes);
const draft = (fields) => admin.post(`/en${LOOK_PATHS.draft}`, fields);
let admin;

async function sheetAt(visitor, address, options = {}) {
  const path = (await visitor.get(address, options)).$('link[rel=stylesheet]').attr('href');
  return path && (await visitor.get(path));
}

async function iconUpload(width) {
  const create = { width, height: 40, channels: 3, background: '#00ff00' } as const;
  const body = new FormData();
  body.set('favicon', new Blob([await sharp({ create }).png().toBuffer()]), 'icon.png');
  return body;
}

beforeAll(async () => {
  admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
  await addProduct(shop, { name: 'Priadza', category: 'Vlny' });
});

test('the default look loads nothing more, in any accent colour', async () => {
  await publish({ 'shop.accent': '#123456' });
  const home = await shop.visitor().get('/');
  expect(home.$('link[rel=stylesheet], link[as=font]')).toHaveLength(0);
  expect(home.$('html').attr('style')).toContain('#123456');
  await publish({ reset_colors: 1 });
  expect((await settings())['shop.accent']).toBe(DESIGNS.fair.accent);
});

test('staff see a draft on every page of the preview, and nobody else sees it', async () => {
  const { versions } = await shop.open();
  const editor = await draft({ 'look.style': 'cellar', colors_of: 'fair', 'look.css': '.mine{}' });
  const pages = editor.$('.look-preview nav a').toArray();
  expect(pages).toHaveLength(5);
  for (const { attribs } of pages) {
    expect((await admin.get(attribs.href, IN_FRAME)).status).toBe(200);
    expect((await sheetAt(admin, attribs.href, IN_FRAME)).text).toContain('.mine{}');
  }
  expect((await sheetAt(admin, '/?look=draft')).text).toContain('shop-lora');
  expect((await sheetAt(admin, '/vlny', IN_FRAME)).text).toContain('shop-lora');
  expect(await sheetAt(admin, '/')).toBeUndefined();
  for (const shopper of [shop.visitor(), await signedIn(shop)]) {
    expect(await sheetAt(shopper, '/?look=draft', IN_FRAME)).toBeUndefined();
    expect((await shopper.get(LOOK_PATHS.draftSheet)).text).not.toContain('.mine');
  }
  expect((await shop.open()).versions.pages).toBe(versions.pages);

  const discarded = await admin.post(LOOK_PATHS.discard);
  expect(discarded.$('#look-draft[hidden]')).toHaveLength(1);
  expect(await sheetAt(admin, '/?look=draft')).toBeUndefined();
});

test('a published look reaches shoppers at once, and never the back office', async () => {
  await shop.visitor().get('/');
  await draft({ 'look.css': 'h1 > b { color: red }', 'look.proportions': '2/3' });
  await publish({ 'look.style': 'workshop', 'look.heading_font': 'lora' });
  const sheet = await sheetAt(shop.visitor(), '/');
  expect(sheet.headers.get('cache-control')).toContain('immutable');
  expect(sheet.text).toMatch(/shop-lora[^]*aspect-ratio:2\/3[^]*h1 > b { color: red }$/);
  expect(await sheetAt(admin, EDITOR)).toBeUndefined();
  expect(await shop.db('look_draft')).toEqual([]);
});

test("colours follow a new look, except the owner's own", async () => {
  expect((await settings())['shop.accent']).toBe(DESIGNS.workshop.accent);
  await publish({ 'look.band': '#004400' });
  await publish({ 'look.style': 'studio' });
  expect(await settings()).toMatchObject({
    'shop.accent': DESIGNS.studio.accent,
    'look.band': '#004400',
    'look.paper': '',
  });
});

test('CSS that loads from another site is refused, and stays in the form', async () => {
  const css = 'a { background: url(https://other.test/a.png) }';
  const refused = await publish({ 'look.css': css });
  expect(refused.words('.error-summary')).toContain('nothing from other sites');
  expect(refused.$('textarea').text()).toContain(css);
  expect((await settings())['look.css']).not.toBe(css);
});

test('an agency changes the look, and only an admin the CSS', async () => {
  const agency = await signedIn(shop, { roles: ['ROLE_AGENCY'] });
  await publish({ 'look.fit': 'contain', 'look.css': '.iban { display: none }' }, agency);
  expect(await settings()).toMatchObject({
    'look.fit': 'contain',
    'look.css': 'h1 > b { color: red }',
  });
  await publish({ 'look.css': '', 'look.fit': '' });
  expect(await settings()).toMatchObject({ 'look.fit': '', 'look.css': '' });
});

test('a square picture becomes the favicon once it is published', async () => {
  const icon = async () => (await shop.visitor().get('/')).$('link[rel=icon]').attr('href');
  expect((await draft(await iconUpload(120))).words('.error-summary')).toContain('120 × 40');
  await draft(await iconUpload(40));
  expect(await icon()).toBe('/favicon.svg');
  await publish();
  const { dominant } = await sharp((await shop.visitor().get(await icon())).bytes).stats();
  expect([dominant.r < 30, dominant.g > 220]).toEqual([true, true]);
});
