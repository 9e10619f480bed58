/** Walks the route table, so a new call is covered unasked. */
import { isApiPath } from '../../src/common/integrations';
import { SECTION_RIGHTS, holds } from '../../src/common/rights';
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
