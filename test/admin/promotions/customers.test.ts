import { requestRole } from '../../../src/shop/customers';
import { sendMessage } from '../../../src/shop/messages';
import { addAccount, signedIn } from '../../support/accounts';
import { buy } from '../../support/orders';
import { addProduct } from '../../support/products';
import { useShop } from '../../support/shop';

const shop = useShop();
let admin;

beforeAll(async () => {
  admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
});

const open = (path) => admin.get(`/en/admin/${path}`);

test('a customer is found by name without diacritics, or by phone', async () => {
  const { email } = await addAccount(shop, {
    firstName: 'Ľuba',
    lastName: 'Šťastná',
    phone: '+421905111222',
  });
  for (const search of ['stastna luba', '0905 111']) {
    expect((await open(`customers?q=${search}`)).words('tbody a')).toBe(email);
  }
});

test('a customer’s orders are listed, and an open one prevents erasure', async () => {
  const visitor = await signedIn(shop);
  const order = await buy(shop, { [await addProduct(shop)]: 1 }, { visitor });
  const path = `customers/${visitor.accountId}`;
  const page = await open(`${path}?q=${order.number}`);
  expect(page.words(`a[href="/en/admin/orders/${order.id}"]`)).toBe(String(order.number));
  expect(page.$('form[action$=erase]')).toHaveLength(0);
  await admin.post(`/admin/${path}/erase`);
  expect((await open(path)).status).toBe(200);
});

test('a request for a role is granted here, and a staff role is not', async () => {
  const { accountId, email } = await addAccount(shop);
  await requestRole(await shop.open(), accountId, 'wholesale');
  expect((await open('customers?role=requests')).words('tbody a')).toBe(email);
  const page = await open(`customers/${accountId}`);
  await admin.submit(page, 'input[value=ROLE_WHOLESALE]');
  await admin.submit(page, 'input[value=ROLE_WHOLESALE]', { role: 'ROLE_ADMIN' });
  const roles = shop.db('account_roles').where({ account_id: accountId }).orderBy('role');
  expect(await roles.pluck('role')).toEqual(['ROLE_CONSUMER', 'ROLE_WHOLESALE']);
  expect((await open('customers?role=requests')).words('tbody')).toBe('');
});

test('a points form that is sent twice counts once, and a fresh one counts again', async () => {
  const { accountId } = await addAccount(shop);
  const path = `customers/${accountId}/points`;
  const change = { value: 30, note: 'Za meškanie' };
  const form = await open(path);
  await Promise.all([1, 2].map(() => admin.submit(form, '#points', change)));
  const fresh = await open(path);
  expect(fresh.words()).toContain('Point balance: 30');
  expect((await admin.submit(fresh, '#points', change)).words()).toContain('Point balance: 60');
  const refused = await admin.submit(fresh, '#points', { ...change, value: -61 });
  expect([refused.status, refused.$('#points-note').val()]).toEqual([422, 'Za meškanie']);
});

test('unread conversations come first, and an answer reaches the customer', async () => {
  const [first, second] = [await signedIn(shop), await signedIn(shop)];
  for (const { accountId } of [first, second]) {
    await sendMessage(await shop.open(), accountId, { subject: '', text: 'Máte <b>vlnu</b>?' });
  }
  expect((await shop.mails()).at(-1).text).toContain(`/admin/messages/${second.accountId}`);
  const thread = await open(`messages/${second.accountId}`);
  expect(thread.words('article')).toContain('Máte <b>vlnu</b>?');
  await admin.submit(thread, '#answer', { text: 'Áno, od piatka.' });
  expect((await second.get('/moje/notifikacie')).words()).toContain('Áno, od piatka.');
  expect((await open('messages')).words('tbody tr:first-child a')).toBe(first.email);
  const list = await admin.submit(await open(`messages/${first.accountId}`), 'input[name=last]');
  expect(list.words('tbody tr:first-child a')).toBe(second.email);
});

test('an answer or a question that is sent twice is stored and mailed once', async () => {
  const { accountId, email } = await addAccount(shop);
  const question = { subject: '', text: 'Máte ihlice?' };
  await sendMessage(await shop.open(), accountId, question);
  await sendMessage(await shop.open(), accountId, question);
  const thread = await open(`messages/${accountId}`);
  await Promise.all([1, 2].map(() => admin.submit(thread, '#answer', { text: 'Máme.' })));
  expect((await open(`messages/${accountId}`)).$('article')).toHaveLength(2);
  expect(await shop.mails(email)).toHaveLength(1);
});

test('a customer’s data is downloaded and erased, and the log names no person', async () => {
  const { accountId, email } = await addAccount(shop);
  const page = await open(`customers/${accountId}`);
  expect((await admin.submit(page, 'form[action$=export]')).text).toContain(email);
  expect((await admin.submit(page, 'form[action$=erase]')).words()).not.toContain(email);
  expect((await open(`customers/${accountId}`)).status).toBe(404);
  const log = await shop
    .db('staff_log')
    .where({ subject: `#${accountId}` })
    .orderBy('id');
  expect(log.map(({ action }) => action.split('.').pop())).toEqual(['exported', 'erased']);
  expect(JSON.stringify(log)).not.toContain(email);
});
