/** Walks the route table on the demo shop, so a new page or call is covered unasked. */
import { mayAsk } from '../../src/common/office-access';
import { rightsOf } from '../../src/common/rights';
import { unzipSync } from 'fflate';
import { readDemoAccounts } from '../../src/cli/demo/accounts';
import { FEEDS } from '../../src/shop/feeds';
import { recordPayment } from '../../src/shop/order-life';
import { markChanged } from '../../src/shop/shop';
import { feedPath } from '../../src/web/feeds/routes';
import { ROUTES } from '../../src/web/routes';
import { readPdf } from '../documents/read-pdf';
import { publish, rebuilt } from '../feeds/feeds';
import { KEYLESS } from '../forms/keyless';
import { signIn } from '../support/accounts';
import { storefrontPages, useDemo } from '../support/demo';
import { buy, fillCart } from '../support/orders';
import { useShop } from '../support/shop';

const SECRET = { supplier: 'Qwzxov', price_purchase: 86_753 };
const TRACES = /qwzxov|price_purchase|\b867[.,]?53\b/i;
const PARAMETER = /[:*]\w+/g;
/** These end the session, never end, or name the API's fields without any shop's values. */
const UNASKED = /odhlasenie|obnova$|\/events$|openapi\.json$/;

const shop = useShop();
useDemo(shop);
const people = {};
let goods, order, keys;

async function textOf({ bytes, text }) {
  const start = bytes.subarray(0, 4).toString('latin1');
  if (start === '%PDF') return (await readPdf(bytes)).join(' ');
  if (!start.startsWith('PK')) return text;
  return Object.values(unzipSync(bytes))
    .map((file) => Buffer.from(file).toString())
    .join(' ');
}

/** Gives the routes that answered, and the addresses that showed a trace. */
async function walk(visitor, isWanted) {
  const answered = new Set();
  const leaks = [];
  const routes = ROUTES.filter(({ method, path }) =>
    method === 'GET' ? !UNASKED.test(path) : KEYLESS['it only reads'].includes(path),
  );
  for (const { method, path } of routes.filter(isWanted)) {
    const [parameter] = path.match(PARAMETER) ?? [];
    const addresses = (keys[parameter] ?? keys.other).map((key) =>
      path.replace(/[{}]/g, '').replace(PARAMETER, key),
    );
    for (const address of new Set(addresses)) {
      const answer = await (method === 'GET'
        ? visitor.get(`${address}?q=vlna&ids=${order.id}`)
        : visitor.post(address, { q: 'vlna', id: goods[0], ids: goods }));
      if (answer.status === 200) answered.add(path);
      if (TRACES.test(await textOf(answer))) leaks.push(address);
    }
  }
  return { answered: [...answered], leaks };
}

beforeAll(async () => {
  for (const table of ['products', 'order_lines', 'stock_movements'])
    await shop.db(table).update(SECRET);
  await markChanged(await shop.open(), 'products');
  for (const line of (await readDemoAccounts(await shop.open())).trim().split('\n')) {
    const [role, email, password] = line.trim().split(/ +/);
    people[role] = await signIn(shop.visitor(), email, password);
  }
  const shown = shop.db('products').where({ visible: true }).orderBy('id');
  const set = await shown.clone().where({ type: 'set' }).first();
  const theirs = await shown.clone().where({ type: 'single' }).whereNotNull('seller_id').first();
  goods = [set.id, theirs.id];
  const visitor = people.ROLE_CONSUMER;
  order = await buy(shop, { [set.id]: 1, [theirs.id]: 1 }, { visitor, payment: 2 });
  const receipt = { source: 'bank', externalId: 'S1', amount: order.total, currency: 'EUR' };
  await recordPayment(await shop.open(), order.id, receipt);
  await fillCart(visitor, { [set.id]: 1 });
  const [invoice] = await shop.db('invoices').where({ order_id: order.id }).pluck('number');
  const { part_id } = await shop.db('set_parts').where({ product_id: set.id }).first();
  const { slug } = await shop.db('sellers').where({ id: theirs.seller_id }).first();
  keys = {
    ':id': [...goods, part_id, order.id],
    ':reference': [order.reference],
    ':hash': [order.reference],
    ':number': [invoice],
    other: [slug, set.id],
  };
});

const isOffice = ({ path }) => /^(\/api)?\/admin\b/.test(path);

test("no page, call or document of a shopper's shows a purchase price or a supplier", async () => {
  const { answered, leaks } = await walk(people.ROLE_CONSUMER, (route) => !isOffice(route));
  expect(leaks).toEqual([]);
  expect(answered).toEqual(
    expect.arrayContaining([
      '/nakupny-kosik',
      '/api/product',
      '/api/purchase/:hash',
      '/moje/faktury/:number',
    ]),
  );
  for (const address of Object.values(await storefrontPages(shop))) {
    expect((await shop.visitor().get(address)).text).not.toMatch(TRACES);
  }
});

test("nor does one of a seller's", async () => {
  const { answered, leaks } = await walk(
    people.ROLE_SELLER,
    (route) => !isOffice(route) && route.access !== 'public',
  );
  expect(leaks).toEqual([]);
  expect(answered.filter((path) => /seller|predaj/.test(path)).length).toBeGreaterThan(2);
});

test("nor a packer's, where an admin sees them", async () => {
  const isForPackers = (route) => mayAsk(rightsOf(['ROLE_PACKER']), route.method, route.path);
  expect((await walk(people.ROLE_PACKER, isForPackers)).leaks).toEqual([]);
  const ofAdmin = await walk(people.ROLE_ADMIN, ({ path }) =>
    /^\/admin\/(stock|orders)\/:id$/.test(path),
  );
  expect(ofAdmin.leaks).toEqual(
    expect.arrayContaining([`/admin/orders/${order.id}`, `/admin/stock/${keys[':id'][2]}`]),
  );
});

test("nor a feed, a mail or an account's export", async () => {
  const answers = [];
  for (const feed of FEEDS) {
    await publish(shop, feed.name);
    await rebuilt(shop, feed.name);
    answers.push(await shop.visitor().get(feedPath(feed)));
  }
  const sellerAccounts = await shop.db('sellers').pluck('account_id');
  for (const id of [order.account_id, ...sellerAccounts]) {
    answers.push(await people.ROLE_ADMIN.post(`/admin/customers/${id}/export`));
  }
  for (const answer of answers) {
    expect(answer.status).toBe(200);
    expect(await textOf(answer)).not.toMatch(TRACES);
  }
  const mails = await shop.mails();
  expect(mails.length).toBeGreaterThan(1);
  for (const { text, html } of mails) expect(`${text} ${html}`).not.toMatch(TRACES);
});
