/** Walks the route table, so a new call is covered unasked. */
import { API_SECTIONS, TOKEN_LIMIT, isApiPath } from '../../src/common/integrations';
import { SECTION_RIGHTS, holds } from '../../src/common/rights';
import { createRateLimits } from '../../src/web/core/rate-limits';
import { ROUTES } from '../../src/web/routes';
import { signedIn } from '../support/accounts';
import { apiClient } from '../support/api';
import { useShop } from '../support/shop';

const shop = useShop();
const calls = ROUTES.filter(({ path }) => isApiPath(path));
const nameOf = (route) => `${route.method} ${route.path}`;

function ask(visitor, { method, path }, secret?) {
  const address = path.replace(/[{}]/g, '').replace(/[:*]\w+/g, '999999999');
  const headers = secret ? { authorization: `Bearer ${secret}` } : {};
  return visitor.request(address, { method, headers, follow: false });
}

test('every call of the API asks for a token, and all but one for a scope of its own level', () => {
  expect(ROUTES.filter(({ access }) => access === 'token')).toEqual(calls);
  expect(calls.filter(({ scopes }) => scopes.length === 0).map(nameOf)).toEqual([
    'GET /api/admin/v1/token',
  ]);
  const changes = calls.filter(({ method }) => method !== 'GET');
  expect(changes.flatMap(({ scopes }) => scopes).filter((s) => s.endsWith(':read'))).toEqual([]);
});

test('each scope opens its own calls and no other', async () => {
  const faults = [];
  for (const scope of SECTION_RIGHTS) {
    const { secret } = await apiClient(shop, [scope]);
    for (const call of calls) {
      const isOpen = call.scopes.length === 0 || call.scopes.some((each) => holds([scope], each));
      const { status } = await ask(shop.visitor(), call, secret);
      const isRight = isOpen ? status < 500 && ![401, 403].includes(status) : status === 403;
      if (!isRight) faults.push(`${nameOf(call)} with ${scope}: ${status}`);
    }
  }
  expect(faults).toEqual([]);
});

test("an admin's session opens no call", async () => {
  const admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
  const admitted = [];
  for (const call of calls) if ((await ask(admin, call)).status !== 401) admitted.push(call);
  expect(admitted.map(nameOf)).toEqual([]);
});

test('a token opens no page of the back office or of an account', async () => {
  const { secret } = await apiClient(shop);
  const admitted = [];
  for (const route of ROUTES) {
    if (route.method !== 'GET' || ['public', 'token'].includes(route.access)) continue;
    const { status, location } = await ask(shop.visitor(), route, secret);
    if (status !== 401 && !location?.startsWith('/moje/prihlasenie')) admitted.push(nameOf(route));
  }
  expect(admitted).toEqual([]);
});

test('a token tells its name and scopes, and a wrong one is refused in English', async () => {
  const api = await apiClient(shop, ['stock:read', 'stock:write', 'orders:read']);
  expect((await api.get('/token')).json).toEqual({
    name: 'Sklad',
    scopes: ['orders:read', 'stock:write'],
  });
  const refused = await api.get('/token', { authorization: 'Bearer jarmok_0' });
  expect([refused.status, refused.headers.get('www-authenticate')]).toEqual([401, 'Bearer']);
  expect(refused.json.message).toBe('This token is unknown or has been revoked.');
  expect((await api.get('/nothing')).json.message).toMatch(/^What you are looking for/);
  expect((await api.get('/nothing', { 'accept-language': 'sk' })).json.message).toMatch(/hľadáte/);
});

test('an admin makes a token, sees it only once, and revokes it', async () => {
  const admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
  const page = await admin.get('/en/admin/api-tokens');
  expect((await admin.submit(page, '#new-token', { name: 'ERP' })).words()).toContain(
    'Allow at least one',
  );
  const made = await admin.submit(page, '#new-token', { name: 'ERP', orders: 'read' });
  const secret = made.words('#secret');
  const askToken = () => ask(shop.visitor(), calls[0], secret);
  expect((await askToken()).json).toEqual({ name: 'ERP', scopes: ['orders:read'] });
  const list = await admin.get('/en/admin/api-tokens');
  expect(list.words('#tokens li:first')).toContain('Last used');
  expect(list.text + JSON.stringify(await shop.db('api_tokens'))).not.toContain(secret);
  await admin.submit(list, '#tokens form');
  expect((await askToken()).status).toBe(401);
});

test('the back office offers every section that opens a call', () => {
  const sections = calls.flatMap(({ scopes }) => scopes.map((scope) => scope.split(':')[0]));
  expect(sections.filter((section) => !API_SECTIONS.includes(section))).toEqual([]);
});

test('a token that calls too often must wait, and another need not', async () => {
  const check = createRateLimits(shop.platform, []);
  const headers = new Map();
  const request = { res: { setHeader: (name, value) => headers.set(name, value) } };
  const call = (tokenId) => check(calls[0], request, tokenId);
  await Promise.all(Array.from({ length: TOKEN_LIMIT.times }, () => call(1)));
  await expect(call(1)).rejects.toMatchObject({ status: 429 });
  expect(headers.get('Retry-After')).toBeGreaterThan(0);
  await expect(call(2)).resolves.toBeUndefined();
});
