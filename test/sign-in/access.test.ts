/** Walks the route table on the demo shop, so a new route or kind of record is covered unasked. */
import { stat } from 'node:fs/promises';
import { DEMO_PEOPLE, readDemoAccounts } from '../../src/cli/demo/accounts';
import { makeDemo } from '../../src/cli/demo/make-demo';
import { mayAsk } from '../../src/common/office-access';
import { SECTION_RIGHTS } from '../../src/common/rights';
import { ROLES, STAFF_ROLES } from '../../src/common/roles';
import { chooseRights } from '../../src/shop/customers';
import { NOTICE_COOKIE } from '../../src/web/core/notices';
import { json } from '../../src/web/core/reply';
import { SIGNED_IN, get } from '../../src/web/core/route';
import { ROUTES } from '../../src/web/routes';
import { closedOffers } from '../admin/staff/offers';
import { signIn, signedIn } from '../support/accounts';
import { buy } from '../support/orders';
import { addProduct } from '../support/products';
import { useShop } from '../support/shop';
import { listOwnedRows } from './owned-rows';

/** Under a private prefix, but meant for anyone. */
const OPEN_PATHS = ['/moje/prihlasenie', '/moje/odhlasenie'];

/** The parameter names something on offer to every customer, and not a customer's record. */
const SHARED_PATHS = [
  '/api/consumer/point/:id/buy',
  '/moje/body/vyhody/:id',
  '/api/favorite/product/:id',
  '/api/favorite/blog/:id',
];

const KEY_COLUMNS = ['id', 'number', 'reference', 'code', 'hash'];
const CUSTOMER_ROLES = ROLES.filter((role) => !STAFF_ROLES.includes(role));
const PARAMETER = /[:*]\w+/g;

/** The files for the accountant are quickly made of it. */
const NO_SALES = '?month=2020-01';
const NO_RECORD = '999999999';
const ADMINS_OWN =
  /^\/admin\/(staff|api-tokens|log|jobs|backups|settings\/(company|bank|gateways|carriers|mail|social|staff))\b/;

const CARELESS = get('/careless/:number', SIGNED_IN, async ({ shop, params }) => {
  const numbers = await shop.db('orders').pluck('number');
  return numbers.map(String).includes(params.number) ? json({}) : json({}, 404);
});

const shop = useShop({ routes: [CARELESS, ...ROUTES] });
/** The calls that take a token have a test of their own. */
const guarded = ROUTES.filter((route) => !['public', 'token'].includes(route.access));
const office = guarded.filter((route) => route.access === 'office');
const admits = ({ access }, roles) =>
  access === 'account' || (access !== 'office' && access.some((role) => roles.includes(role)));
const opens = (rights, { method, path }) => mayAsk(rights, method, path);
const forCustomers = guarded.filter((route) => admits(route, CUSTOMER_ROLES));
const nameOf = (route) => `${route.method} ${route.path}`;
const people = {};
let clerk, clerkRights;

async function giveClerk(rights) {
  if (rights.join() === clerkRights) return;
  clerkRights = rights.join();
  await chooseRights(await shop.open(), clerk.accountId, rights);
}

function ask(visitor, { method, path }, key = '1', fields = {}) {
  const address = path.replace(/[{}]/g, '').replace(PARAMETER, () => encodeURIComponent(key));
  const body = method === 'GET' ? undefined : new URLSearchParams(fields);
  return visitor.request(address, {
    method,
    body,
    follow: false,
    headers: { 'sec-fetch-site': 'same-origin' },
  });
}

/** A refused form without a page of its own redirects too, but with an error for the next page. */
function isSuccess({ status, headers }) {
  const notice = headers.getSetCookie().find((cookie) => cookie.startsWith(NOTICE_COOKIE));
  const words = Buffer.from(notice?.split(/[=.]/)[1] ?? '', 'base64url').toString();
  return status < 400 && !words.includes('"danger"');
}

/** Each route gets a new customer, who holds every role of customers and owns nothing. */
async function listLeaks(routes) {
  const rows = Object.values(await listOwnedRows(shop)).flatMap((table) => [
    ...table.slice(0, 3),
    ...table.slice(-1),
  ]);
  const keys = new Set(
    rows
      .flatMap((row) => KEY_COLUMNS.map((column) => row[column]))
      .filter(Boolean)
      .map(String),
  );
  const leaks = [];
  for (const route of routes) {
    const stranger = await signedIn(shop, { roles: CUSTOMER_ROLES });
    for (const key of keys) {
      if (isSuccess(await ask(stranger, route, key))) leaks.push(`${nameOf(route)} with ${key}`);
    }
  }
  return leaks;
}

beforeAll(async () => {
  await makeDemo(shop.platform);
  for (const line of (await readDemoAccounts(await shop.open())).trim().split('\n')) {
    const [role, email, password] = line.trim().split(/ +/);
    people[role] = await signIn(shop.visitor(), email, password);
  }
  clerk = await signedIn(shop, { roles: ['ROLE_STAFF'] });
  await buy(shop, { [await addProduct(shop)]: 1 }, { visitor: people.ROLE_CONSUMER });
});

test("the demo has an account for each role, and only the server's user can read the passwords", async () => {
  for (const role of ROLES) {
    const { loggedUsername, loggedRoles } = (await people[role].get('/obnovenie')).defaults;
    expect([loggedUsername, new Set(loggedRoles)]).toEqual([
      DEMO_PEOPLE[role].email,
      new Set(['ROLE_CONSUMER', role]),
    ]);
  }
  expect((await stat(`${shop.platform.env.dataDir}/demo-accounts.txt`)).mode & 0o777).toBe(0o600);
});

test('nothing in the account is public, and nothing in the back office is open to customers', () => {
  const isPrivate = ({ path }) =>
    /^\/(moje|api\/consumer)\b/.test(path) && !OPEN_PATHS.includes(path);
  const open = ROUTES.filter((route) => route.access === 'public');
  expect(open.filter(isPrivate).map(nameOf)).toEqual([]);
  expect(
    [...open, ...forCustomers].map(nameOf).filter((name) => / (\/api)?\/admin\b/.test(name)),
  ).toEqual([]);
});

test('no guarded route is cached for everyone or skips the check for other sites', () => {
  expect(guarded.filter((route) => route.cache || route.isCallback).map(nameOf)).toEqual([]);
});

test('every guarded route refuses a guest', async () => {
  const admitted = [];
  for (const route of guarded) {
    const { status, location } = await ask(shop.visitor(), route);
    const isRefused = route.path.startsWith('/api/')
      ? status === 401
      : location?.startsWith('/moje/prihlasenie');
    if (!isRefused) admitted.push(nameOf(route));
  }
  expect(guarded.length).toBeGreaterThan(0);
  expect(admitted).toEqual([]);
});

test("a route for a customer's role refuses one who holds every other role", async () => {
  const admitted = [];
  for (const role of CUSTOMER_ROLES.filter((each) => each !== 'ROLE_CONSUMER')) {
    const roles = ROLES.filter((each) => each !== role);
    const visitor = await signedIn(shop, { roles });
    for (const route of forCustomers.filter((each) => !admits(each, roles))) {
      if ((await ask(visitor, route)).status !== 403) admitted.push(nameOf(route));
    }
  }
  expect(admitted).toEqual([]);
});

test("every route of the back office refuses a customer who holds all customers' roles", async () => {
  const customer = await signedIn(shop, { roles: CUSTOMER_ROLES });
  const admitted = [];
  for (const route of office) {
    if ((await ask(customer, route)).status !== 403) admitted.push(nameOf(route));
  }
  expect(forCustomers.length + office.length).toBe(guarded.length);
  expect(admitted).toEqual([]);
});

/** Rights only add up, so one request with all the others tries each of them. */
test('every route of the back office refuses staff who hold every right but its own', async () => {
  const admitted = [];
  for (const route of office.filter((each) => !opens(['staff'], each))) {
    await giveClerk(SECTION_RIGHTS.filter((right) => !opens([right], route)));
    if ((await ask(clerk, route)).status !== 403) admitted.push(nameOf(route));
  }
  expect(admitted).toEqual([]);
});

/** Receiving a buying list reads purchase prices and changes stock. */
const NEED_TWO_RIGHTS = ['/admin/buying/:id/receive'];

test.each(SECTION_RIGHTS)(
  '%s alone opens its routes, and their pages offer nothing else',
  async (right) => {
    await giveClerk([right]);
    const lesser = right.endsWith(':write') ? [right.replace(':write', ':read')] : [];
    const routes = office.filter(
      (route) => opens([right], route) && !opens(['staff', ...lesser], route),
    );
    const faults = [];
    for (const route of routes) {
      const answer = await ask(
        clerk,
        { ...route, path: route.path + NO_SALES },
        route.method === 'GET' ? '1' : NO_RECORD,
      );
      const isRefused = answer.status === 403;
      if (isRefused !== NEED_TWO_RIGHTS.includes(route.path) || answer.status >= 500)
        faults.push(`${nameOf(route)}: ${answer.status}`);
      if (answer.status === 200 && answer.text.startsWith('<!DOCTYPE'))
        faults.push(...closedOffers(answer, ['staff', right]));
    }
    expect(routes.length).toBeGreaterThan(0);
    expect(faults).toEqual([]);
  },
);

test("no right to read opens a change, and no section opens what is the admin's", () => {
  const reading = SECTION_RIGHTS.filter((right) => right.endsWith(':read'));
  const changes = office.filter(({ method }) => method !== 'GET');
  expect(changes.filter((route) => opens(reading, route)).map(nameOf)).toEqual([]);
  const reserved = office.filter(({ path }) => ADMINS_OWN.test(path));
  expect(reserved.length).toBeGreaterThan(30);
  expect(
    reserved.filter((route) => opens(['staff', ...SECTION_RIGHTS], route)).map(nameOf),
  ).toEqual([]);
});

test("no address opens another customer's record", async () => {
  const routes = forCustomers.filter(
    ({ path }) => path.match(PARAMETER) && !SHARED_PATHS.includes(path),
  );
  expect(await listLeaks(routes)).toEqual([]);
});

test('a route that forgets to check the owner is found', async () => {
  expect(await listLeaks([CARELESS])).not.toEqual([]);
});

test("no form or call changes another customer's record by its id", async () => {
  const before = await listOwnedRows(shop);
  const ids = new Set(
    Object.values(before)
      .map(([row]) => row?.id)
      .filter(Boolean),
  );
  for (const route of forCustomers.filter(({ method }) => method !== 'GET')) {
    const stranger = await signedIn(shop, { roles: CUSTOMER_ROLES });
    for (const id of ids) await ask(stranger, route, id, { id, type: 1 });
  }
  expect(await listOwnedRows(shop)).toEqual(before);
});
