import { DAY } from '../../src/common/dates';
import { DISPATCH_PATH, parcelPath } from '../../src/common/parcels';
import {
  cancelOrder,
  correctOrder,
  dispatchOrder,
  markDelivered,
  refundOrder,
} from '../../src/shop/order-life';
import { checkBooks } from '../../src/shop/books';
import { eraseAccount, findErasureObstacle } from '../../src/shop/privacy';
import { reversePayment } from '../../src/shop/bank';
import { listGoodsToSupply, recordPayout } from '../../src/shop/sellers';
import { SETTINGS, lifeOf } from '../order-life/life';
import { signedIn } from '../support/accounts';
import { IBAN, buy } from '../support/orders';
import { useShop } from '../support/shop';
import { sellerOpener } from './open-seller';

const shop = useShop({ settings: { ...SETTINGS, 'mail.new_orders': 'none' } });
const { run, pay } = lifeOf(shop);
let admin;
let openSeller;

beforeAll(async () => {
  admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
  openSeller = await sellerOpener(shop, admin);
});

/** A new seller, and an order of three of their bears at 20.00. */
async function sale(payment) {
  const seller = await openSeller();
  const id = await seller.sell();
  const order = await buy(shop, { [id]: 3 }, { payment });
  const mails = async () =>
    (await shop.mails(seller.email)).filter((mail) => mail.subject.includes(order.number));
  return {
    seller,
    order,
    mails,
    subjects: async () => (await mails()).map((mail) => mail.subject.replace(order.number, 'N')),
    toSupply: async () =>
      (await listGoodsToSupply(await shop.open(), seller.id)).map((goods) => goods.quantity),
    correctTo: (quantity) => run(correctOrder, order, { items: [{ id, quantity }] }),
    refundOne: () =>
      run(refundOrder, order, { key: 'a', iban: IBAN, quantities: { [order.lines[0].id]: 1 } }),
  };
}

const SOLD = 'Nový predaj v objednávke N';
const CHANGED = 'Zmena predaja v objednávke N';
const CANCELLED = 'Predaj v objednávke N je zrušený';

test('an order by transfer is to be supplied once it is paid, and its cancellation is mailed', async () => {
  const { seller, order, mails, subjects, toSupply } = await sale(2);
  expect([await subjects(), await toSupply()]).toEqual([[], []]);
  expect((await seller.get('/moje/predaje')).words('#predaje')).toContain('zatiaľ nedodávajte');
  await pay(order);
  expect([await subjects(), await toSupply()]).toEqual([[SOLD], [3]]);
  await run(cancelOrder, order, { iban: IBAN });
  expect([await subjects(), await toSupply()]).toEqual([[SOLD, CANCELLED], []]);
  expect((await mails())[1].text).toMatch(/Macko: 0\sks namiesto 3.*nedodávajte/s);
});

test('the packer is told which goods a seller brings, until the order has left', async () => {
  const { order } = await sale(1);
  const wordsOf = async (path) => (await admin.get(path)).words('main');
  const note = 'Macko – dodáva predajca';
  expect(await wordsOf(`${DISPATCH_PATH}?q=${order.number}`)).toContain(note);
  expect(await wordsOf(parcelPath(order.id))).toContain(note);
  await run(dispatchOrder, order);
  expect(await wordsOf(parcelPath(order.id))).not.toContain(note);
});

test('a seller never hears of an order that is cancelled unpaid', async () => {
  const { order, subjects } = await sale(2);
  await run(cancelOrder, order);
  expect(await subjects()).toEqual([]);
});

test('cash on delivery is to be supplied at once, and its payment brings no second mail', async () => {
  const { order, subjects, toSupply } = await sale(1);
  expect([await subjects(), await toSupply()]).toEqual([[SOLD], [3]]);
  await run(dispatchOrder, order);
  await pay(order);
  expect([await subjects(), await toSupply()]).toEqual([[SOLD], []]);
});

test('pieces that a correction adds wait for their payment, and those it removes are mailed', async () => {
  const { order, mails, subjects, toSupply, correctTo } = await sale(2);
  await pay(order);
  await correctTo(5);
  expect([await subjects(), await toSupply()]).toEqual([[SOLD], [3]]);
  await pay(order, { amount: 4000 });
  await correctTo(4);
  expect([await subjects(), await toSupply()]).toEqual([[SOLD, CHANGED, CHANGED], [4]]);
  const [, more, fewer] = await mails();
  expect(more.text).toMatch(/5\sks namiesto 3.*100,00.*prosím, dodajte/s);
  expect(fewer.text).toMatch(/4\sks namiesto 5.*80,00.*nedodávajte/s);
});

test('a refund before dispatch lowers what is to be supplied', async () => {
  const { order, subjects, toSupply, refundOne } = await sale(2);
  await pay(order);
  await refundOne();
  expect([await subjects(), await toSupply()]).toEqual([[SOLD, CHANGED], [2]]);
});

test('a reversed payment stops the supply and the earning until the order is paid again', async () => {
  const { seller, order, subjects, toSupply } = await sale(2);
  await pay(order);
  const receipt = await shop.db('payments').where({ order_id: order.id }).first();
  await run(reversePayment, order, { paymentId: receipt.id });
  expect([await toSupply(), (await seller.earnings()).earned]).toEqual([[], 0]);
  await pay(order);
  expect([await toSupply(), (await seller.earnings()).earned]).toEqual([[3], 6000]);
  expect(await subjects()).toEqual([SOLD, 'Objednávka N zatiaľ nie je zaplatená', SOLD]);
});

test('a seller cannot be erased with goods to supply or money owed, and a later refund still works', async () => {
  const { seller, order, subjects, refundOne } = await sale(2);
  const obstacle = async () =>
    (await findErasureObstacle(await shop.open(), seller.accountId))?.code;
  expect(await obstacle()).toBe('open_sales');
  await pay(order);
  expect((await seller.get('/moje/sukromie')).words('main .alert')).toContain(String(order.number));
  await run(dispatchOrder, order);
  await run(markDelivered, order);
  expect((await seller.post('/api/consumer/erase', { confirm: 1 })).json).toMatchObject({
    code: 'money_owed',
    message: expect.stringContaining('60,00'),
  });

  shop.clock.advance(14 * DAY);
  await recordPayout(await shop.open(), { accountId: seller.accountId, amount: 6000 });
  await eraseAccount(await shop.open(), seller.accountId);
  await refundOne();
  expect((await seller.earnings()).available).toBe(-2000);
  expect(await subjects()).toEqual([SOLD]);
  expect(await checkBooks(await shop.open())).toEqual([]);
});
