/** Every page and call that shoppers and other programs rely on, on one demo shop. */
import { readDemoAccounts } from '../../src/cli/demo/accounts';
import { API_ROOT } from '../../src/common/integrations';
import { DESCRIPTIONS } from '../../src/web/api/descriptions';
import { REFUSAL } from '../../src/web/api/shapes';
import { signIn } from '../support/accounts';
import { useDemo } from '../support/demo';
import { useShop } from '../support/shop';
import { testAccountCalls } from './account-calls';
import { checked } from './caller';
import { testPages } from './pages';
import { testStorefrontCalls } from './storefront-calls';

const NAMES = {
  ROLE_CONSUMER: 'customer',
  ROLE_SELLER: 'seller',
  ROLE_INFLUENCER: 'influencer',
  ROLE_STORY: 'story',
  ROLE_ADMIN: 'admin',
};

const shop = useShop();
const stage = { shop, demo: useDemo(shop), people: {} };
const { people } = stage;

beforeAll(async () => {
  people.guest = shop.visitor();
  for (const line of (await readDemoAccounts(await shop.open())).trim().split('\n')) {
    const [role, email, password] = line.trim().split(/ +/);
    if (role in NAMES) people[NAMES[role]] = await signIn(shop.visitor(), email, password);
  }
});

describe('pages', () => testPages(stage));
describe('calls of the storefront', () => testStorefrontCalls(stage));
describe('calls of an account', () => testAccountCalls(stage));

test.each([
  [401, 'guest', '/api/consumer/profile'],
  [403, 'customer', '/api/consumer/seller'],
  [403, 'customer', '/api/voucher/1/activate'],
  [404, 'guest', '/api/purchase/1'],
  [422, 'guest', '/api/product?category_id=vlna'],
])('a refusal with %i of %s at %s has the shared shape', async (status, who, path) => {
  const answer = await people[who].get(path);
  expect([answer.status, REFUSAL.parse(answer.json)]).toEqual([status, answer.json]);
});

test('no call is left out above, except those that have tests of their own', () => {
  expect(
    [...DESCRIPTIONS.keys()].filter((name) => !checked.has(name) && !name.includes(API_ROOT)),
  ).toEqual([
    'POST /api/payment/callback/:gateway',
    'GET /api/payment/callback/gopay',
    'GET /api/openapi.json',
  ]);
});
