import { listParcelLines } from '../../src/shop/dispatch';
import { checkBooks } from '../../src/shop/books';
import { correctOrder, markPacked } from '../../src/shop/order-life';
import { lifeOf } from '../order-life/life';
import { signedIn } from '../support/accounts';
import { IBAN, buy, reload } from '../support/orders';
import { addProduct } from '../support/products';
import { useShop } from '../support/shop';

const shop = useShop({ settings: { 'bank.iban': IBAN } });
const { run, pay } = lifeOf(shop);
let admin, packer, guest, wool;

beforeAll(async () => {
  admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
  packer = await signedIn(shop, { roles: ['ROLE_PACKER'] });
  guest = shop.visitor();
  wool = await addProduct(shop, { name: 'Vlna', price: 10, stock: 500 });
});
afterEach(async () => expect(await checkBooks(await shop.open())).toEqual([]));

const place = (payment = 1) => buy(shop, { [wool]: 3 }, { payment });
const step = (order, name) => packer.post('/en/admin/dispatch', { ids: order.id, step: name });
const fulfilmentOf = async (order) => (await reload(shop, order)).fulfilment;
const piecesInParcel = async (order) =>
  (await listParcelLines(await shop.open(), [order.id]))[0].quantity;

async function withdraw(order, quantity) {
  const form = await guest.get(`/odstupenie/${order.reference}`);
  const review = await guest.submit(form, '#withdrawal', {
    [`quantity_${order.lines[0].id}`]: quantity,
  });
  return (await guest.submit(review, '#confirm')).path.split('/').at(-1);
}

const decide = async (id, changes = {}) =>
  admin.submit(await admin.get(`/en/admin/withdrawals/${id}`), '#decision', changes);

test('every screen says that an order is withdrawn, and it leaves the work to be done', async () => {
  const visitor = await signedIn(shop);
  const order = await buy(shop, { [wool]: 3 }, { visitor });
  await withdraw(order, 1);
  const customer = await admin.get(`/en/admin/customers/${visitor.accountId}`);
  expect(customer.words('tbody')).toContain('Withdrawn: do not send');
  const listed = async (path) =>
    (await packer.get(`/en/admin/${path}&q=${order.number}`)).words('tbody');
  for (const path of ['orders?queue=', 'orders?queue=problems', 'dispatch?queue=problems']) {
    expect(await listed(path)).toContain('Withdrawn: do not send');
  }
  for (const path of ['orders?queue=toSend', 'dispatch?queue='])
    expect(await listed(path)).toBe('');
  for (const path of ['orders', 'dispatch']) {
    const page = await packer.get(`/en/admin/${path}/${order.id}`);
    expect(page.words('.alert.danger')).toMatch(/Do not pack or send.*1 × Vlna/);
    expect(page.$('[name=step], [name=trackingNumber]')).toHaveLength(0);
  }
  const tracker = await guest.get(`/en/sledovanie-zasielky/${order.reference}`);
  expect(tracker.words()).toContain('We will not send the parcel');
});

test('no button that was already on a screen packs it, prints for it or sends it', async () => {
  const order = await place();
  await withdraw(order, 3);
  const answers = [
    await step(order, 'pack'),
    await step(order, 'send'),
    await packer.post('/en/admin/orders/bulk', { ids: order.id, action: 'pack', key: 'k' }),
    await packer.post(`/en/admin/dispatch/${order.id}`, { trackingNumber: 'A1' }),
  ];
  for (const paper of ['pick-list', 'slips', 'labels']) {
    answers.push(await packer.get(`/en/admin/dispatch/${paper}?ids=${order.id}`));
  }
  for (const answer of answers) expect(answer.words()).toContain('neither packed nor sent');
  await packer.post(`/en/admin/dispatch/${order.id}/left`);
  expect(await fulfilmentOf(order)).toBe('waiting');
});

test.each([
  ['on delivery', 1],
  ['beforehand', 2],
])(
  'a part withdrawn from an order paid %s is taken out, and the rest is packed again',
  async (_, payment) => {
    const order = await place(payment);
    if (payment === 2) await pay(order);
    await run(markPacked, order);
    await decide(await withdraw(order, 1));
    const after = await reload(shop, order);
    expect([after.fulfilment, await piecesInParcel(order)]).toEqual(['waiting', 2]);
    expect(after.total - after.credited).toBe(order.total - 1000);
    await step(order, 'pack');
    expect(await fulfilmentOf(order)).toBe('packed');
  },
);

test('a withdrawal keeps its pieces through a correction, and cannot be closed with them inside', async () => {
  const order = await place();
  const id = await withdraw(order, 2);
  await run(correctOrder, order, { contact: { note: 'Zvoňte' } });
  expect((await decide(id, { isSettled: 1 })).words()).toContain('Vlna would stay in the parcel');
  await decide(id);
  expect(await piecesInParcel(order)).toBe(1);
});

test('a refused withdrawal lets the order go', async () => {
  const order = await place();
  await decide(await withdraw(order, 3), { outcome: 'refused', answer: 'Tovar na mieru' });
  await step(order, 'pack');
  expect(await fulfilmentOf(order)).toBe('packed');
});

test('a packed parcel that the carrier had already taken can be marked as sent on purpose', async () => {
  const order = await place();
  await run(markPacked, order);
  await withdraw(order, 3);
  await packer.submit(await packer.get(`/en/admin/dispatch/${order.id}`), 'form[action$=left]');
  expect(await fulfilmentOf(order)).toBe('sent');
});
