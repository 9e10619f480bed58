import { jobRunner } from '../../src/cli/jobs';
import { checkBooks } from '../../src/shop/books';
import { listTasks } from '../../src/shop/operations';
import { signedIn } from '../support/accounts';
import { jarmok } from '../support/command';
import { runNextJob } from '../support/jobs';
import { buy } from '../support/orders';
import { addProduct, miscountStock } from '../support/products';
import { useShop } from '../support/shop';

const shop = useShop();
const PATH = '/admin/books';
let admin, wool, felt;

const miscount = (id, by) => miscountStock(shop, id, by);
const accept = (keys, reason = 'Inventúra') => admin.post(`${PATH}/accept`, { keys, reason });
const reported = async () =>
  (await checkBooks(await shop.open())).map(({ phrase }) => phrase.values.name);

/** Runs the server's check, and returns the keys that its page offers. */
async function check() {
  await admin.post(`${PATH}/check`, {});
  while (await runNextJob(jobRunner(shop.platform), ['books.check']));
  const { $ } = await admin.get(PATH);
  return [...$('[name=keys]')].map((box) => $(box).val());
}

beforeAll(async () => {
  admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
  wool = await addProduct(shop, { stock: 5, fields: { code: 'WOOL' } });
  felt = await addProduct(shop, { stock: 5, fields: { code: 'FELT' } });
  for (const id of [wool, felt]) await miscount(id, 1);
});

test('nothing is accepted without a choice, without a reason, or unseen', async () => {
  const [key] = await check();
  expect((await accept('')).words()).toContain('Označte aspoň jednu');
  const unexplained = await accept(key, ' ');
  expect([unexplained.status, unexplained.$('[name=keys]:checked').val()]).toEqual([422, key]);
  expect((await accept('unseen')).status).toBe(409);
  expect(await reported()).toEqual(['WOOL', 'FELT']);
});

test('an accepted disagreement is listed apart with its reason, and hides no other', async () => {
  await accept((await check())[0]);
  expect(await reported()).toEqual(['FELT']);
  expect((await admin.get(PATH)).words()).toMatch(/Vzaté na vedomie: 1.*WOOL.*Inventúra/);
  expect((await admin.get('/admin/log')).words()).toContain('Inventúra: WOOL');

  await accept((await check())[0]);
  expect((await listTasks(await shop.open())).map(({ path }) => path)).not.toContain(PATH);
  const { code, stdout } = await jarmok(shop.variables, ['check', '--json']);
  expect([code, JSON.parse(stdout)]).toMatchObject([0, { agree: true, accepted: 2 }]);
});

test('a stock that is one too high stays accepted through a sale, but not when it is two', async () => {
  await buy(shop, { [wool]: 2 });
  expect(await reported()).toEqual([]);
  await miscount(wool, 1);
  expect(await reported()).toEqual(['WOOL']);
  await miscount(wool, -1);
});

test('an acceptance ends when the record is repaired, or when it is withdrawn', async () => {
  await miscount(wool, -1);
  await check();
  await miscount(wool, 1);
  expect(await reported()).toEqual(['WOOL']);
  const key = (await admin.get(PATH)).$('[name=key]').val();
  await admin.post(`${PATH}/withdraw`, { key });
  expect(await reported()).toEqual(['WOOL', 'FELT']);
});
