/** Walks the route table on the demo shop, so a new form or editor is covered unasked. */
import { readDemoAccounts } from '../../src/cli/demo/accounts';
import { ROUTES } from '../../src/web/routes';
import { sha256 } from '../../src/platform/tokens';
import { startFakeBucket } from '../backups/fake-bucket';
import { fio } from '../bank/files';
import { signIn, signedIn } from '../support/accounts';
import { storefrontPages, useDemo } from '../support/demo';
import { startFakeService } from '../support/fake-service';
import { useShop } from '../support/shop';
import { strayWords } from '../support/stray-words';
import { findForms } from './crawl';
import { KEYLESS } from './keyless';
import { officeScenes } from './office-scenes';
import { NEW_RECORDS, WOOL, newWord } from './samples';
import { shopScenes } from './shop-scenes';
import { differences, storedRows, writesDuring } from './stored';
import { fillUntilAccepted, sendingsTo } from './trying';

/** These post to their own address as an editor does, but they do something and edit nothing. */
const ACTIONS = [
  '/admin/api-tokens',
  '/admin/backups/bucket',
  '/admin/bank',
  '/admin/claims/:id',
  '/admin/customers/:id/points',
  '/admin/dispatch',
  '/admin/dispatch/:id',
  '/admin/gift-cards/issue',
  '/admin/gift-cards/sell',
  '/admin/imports',
  '/admin/imports/:id',
  '/admin/imports/move',
  '/admin/messages/:id',
  '/admin/products/:id/combinations',
  '/admin/redirects/check',
  '/admin/redirects/upload',
  '/admin/reviews',
  '/admin/staff',
  '/admin/stock/:id',
  '/admin/stock/receipt',
  '/admin/vouchers/batch',
  '/admin/withdrawals/:id',
];

/** Their records, the shop's categories, products and staff, are made elsewhere. */
const MAKES_NONE = [
  '/admin/mails/:mail/:language',
  '/admin/invoices/terms/customers/:id',
  '/admin/invoices/terms/groups/:id',
  '/admin/feeds/categories/:id',
  '/admin/products/:id/prices',
  '/admin/products/:id/variants',
  '/admin/staff/:id/role',
];

/** That a form was saved is noted, and what depends on it is worked out again. */
const NOTES_OF_SAVING = /^. (staff_log|versions|changed_records|pending_changes|jobs) /;

const changing = ROUTES.filter(({ method, access }) => method !== 'GET' && access !== 'token');
const pageForms = changing.filter(({ actsOnce, path }) => actsOnce && !path.startsWith('/api/'));
const shown = ROUTES.filter(({ method }) => method === 'GET').map(({ path }) => path);
const editors = pageForms.filter(
  ({ path }) => path.startsWith('/admin/') && shown.includes(path) && !ACTIONS.includes(path),
);
const makers = editors.filter(({ path }) => path.includes(':') && !MAKES_NONE.includes(path));
const cases = (routes) => routes.map((route) => [route.path, route]);
const isRemoval = ({ path }) => /\/(delete|erase|remove|odstranit)$/.test(path);

const shop = useShop();
useDemo(shop);
const forms = new Map();
let admin, bank, bucket, scenes, stored, storefront;

const placesOf = (route, isNew) =>
  (forms.get(route) ?? []).filter(
    ({ address, action }) => /\/new\b/.test(action) === isNew && /\/new\b/.test(address) === isNew,
  );

async function signDemoIn(wanted) {
  const lines = (await readDemoAccounts(await shop.open())).split('\n');
  const [, email, password] = lines
    .find((line) => line.includes(wanted))
    .trim()
    .split(/ +/);
  return signIn(shop.visitor(), email, password);
}

beforeAll(async () => {
  admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
  bucket = await startFakeBucket();
  bank = await startFakeService(() => ({ body: fio([]) }));
  scenes = {
    ...officeScenes({ shop, admin, bucket, fioUrl: bank.url }),
    ...shopScenes({ shop, admin }),
  };
  await admin.submit(await admin.get('/admin/sales/new'), '#edit', {
    name: 'Jar',
    value: 10,
    products: WOOL,
  });

  const kinds = await shop.db('products').min({ id: 'id' }).groupBy('type');
  const products = kinds.map(({ id }) => `/admin/products/${id}`);
  await findForms(admin, ['/admin', '/admin/products/new', ...products], /^\/admin/, forms);
  const pages = await storefrontPages(shop);
  storefront = [pages.home, pages.category, pages.guides, pages.terms];
  const starts = ['/moje', pages.product, '/hlasovanie', '/vysielanie'];
  await findForms(await signDemoIn('CONSUMER'), starts, /^\/(moje|hlasovanie|vysielanie)/, forms);
  await findForms(await signDemoIn('SELLER'), ['/moje'], /^\/moje/, forms);
});

// The jobs that earlier forms have queued are not what is tried here.
beforeEach(() => shop.db('jobs').delete());

afterAll(() => Promise.all([bucket?.service.stop(), bank?.stop()]));

test.each(cases(editors))('%s, opened and saved untouched, changes nothing', async (_, route) => {
  const before = stored ?? (await storedRows(shop));
  const complaints = [];
  for await (const { sending } of sendingsTo(route, placesOf(route, false))) {
    const { complaint, values } = await fillUntilAccepted(admin, sending);
    complaints.push(complaint ?? Object.keys(values).join());
  }
  stored = await storedRows(shop);
  expect(new Set(complaints)).toEqual(new Set(['']));
  const changes = differences(before, stored);
  expect(changes.filter((line) => !NOTES_OF_SAVING.test(line))).toEqual([]);
});

async function saveNewRecord(route, copies = 1) {
  const word = newWord();
  const { shows = word, ...given } = (await NEW_RECORDS[route.path]?.(word)) ?? {};
  const { value } = await sendingsTo(route, placesOf(route, true)).next();
  expect(value).toBeDefined();
  return { shows, ...(await fillUntilAccepted(admin, value.sending, given, { copies, word })) };
}

test.each(cases(makers))('a new record of %s ends on a page that shows it', async (_, route) => {
  for (const address of storefront) await shop.visitor().get(address);
  const { complaint, answers, shows } = await saveNewRecord(route);
  expect(complaint).toBeUndefined();
  const page = await admin.get(answers[0].location);
  expect([page.status, page.words().toLowerCase().includes(shows.toLowerCase())]).toEqual([
    200,
    true,
  ]);
});

test('what a form without a key writes is seen', async () => {
  const receive = () => admin.post('/admin/stock/receipt', { products: WOOL });
  expect(await writesDuring(shop, receive)).toContainEqual(expect.stringContaining('staff_log'));
});

test('every route that takes a post spends a key, or is listed with the reason why not', () => {
  const keyless = changing.filter(({ actsOnce }) => !actsOnce).map(({ path }) => path);
  expect([...new Set(keyless)].sort()).toEqual(Object.values(KEYLESS).flat().sort());
});

/** A record is deleted where a new one has just been saved, since nothing uses that yet. */
async function sceneOf(route) {
  if (scenes[route.path]) return scenes[route.path]();
  const maker = makers.find(({ path }) => `${path}/delete` === route.path);
  if (!maker) return {};
  const found = new Map();
  const { answers } = await saveNewRecord(maker);
  const list = new RegExp(`^${maker.path.replace(/:\w+/g, '\\d+')}$`);
  await findForms(admin, [answers[0].location], list, found);
  return { places: found.get(route) };
}

async function sendTwiceAtOnce(route) {
  if (makers.includes(route)) return saveNewRecord(route, 2);
  const {
    visitor = admin,
    address,
    page,
    values,
    places = forms.get(route) ?? [],
  } = await sceneOf(route);
  let outcome = { complaint: 'No page shows this form: give it a scene.' };
  for await (const way of sendingsTo(
    route,
    address || page ? [{ visitor, address, page }] : places,
  )) {
    outcome = await fillUntilAccepted(way.visitor, way.sending, values, { copies: 2 });
    if (!outcome.complaint) break;
  }
  return outcome;
}

test.each(
  cases([...pageForms.filter((route) => !isRemoval(route)), ...pageForms.filter(isRemoval)]),
)('%s, sent twice, has one effect', async (_, route) => {
  const { complaint, answers, resend, key } = await sendTwiceAtOnce(route);
  expect(complaint).toBeUndefined();
  const [first, second] = answers.map(({ status, location }) => [status, location]);
  expect(second).toEqual(first);
  expect(await shop.db('form_sendings').where({ key_hash: sha256(key) })).toHaveLength(1);

  expect(await writesDuring(shop, resend)).toEqual([]);
});

test('the log tells of all these forms in words', async () => {
  const pages = Math.ceil((await shop.db('staff_log')).length / 50);
  expect(pages).toBeGreaterThan(2);
  const strays = [];
  for (let page = 1; page <= pages; page += 1) {
    const log = await admin.get(`/admin/log?page=${page}`);
    const details = log
      .$('.log-detail')
      .toArray()
      .map((detail) => log.$(detail).text());
    const unnamed = details.filter((detail) => /^[a-z][\w.]*: .*→/m.test(detail));
    strays.push(...unnamed, ...strayWords(log));
  }
  expect(strays).toEqual([]);
});
