import { cancelOrder } from '../../../src/shop/order-life';
import { buy } from '../../support/orders';
import { addProduct } from '../../support/products';
import { OWNER, useShop } from '../../support/shop';

const shop = useShop();
const plain = (text) => text.replace(/\s+/g, ' ');
let wool;
let read = 0;

beforeAll(async () => {
  wool = await addProduct(shop, { name: 'Vlna', price: 100 });
});

async function newMails() {
  const mails = (await shop.mails(OWNER)).slice(read);
  read += mails.length;
  return mails;
}

test('a new shop mails its owner each order, with the way to it in the back office', async () => {
  const order = await buy(shop, { [wool]: 2 }, { form: { userNote: 'Zvoniť <dvakrát>' } });
  const [mail, ...others] = await newMails();
  expect(others).toEqual([]);
  expect(plain(mail.subject)).toBe(`Nová objednávka ${order.number} za 201,00 €`);
  expect(mail.text).toMatch(/Jana Kováčová.*2 × Vlna.*Zvoniť <dvakrát>/s);
  expect(mail.text).toContain(`${shop.url}/admin/orders/${order.id}`);
  expect(mail.text).not.toContain(order.reference);
});

test('the digest comes once, at six the next morning, and leaves a cancelled order out of its sum', async () => {
  await shop.set({ 'mail.new_orders': 'daily' });
  shop.clock.set('2026-03-11T00:00:00+01:00');
  await buy(shop, { [wool]: 1 });
  await cancelOrder(await shop.open(), (await buy(shop, { [wool]: 5 })).id);
  shop.clock.set('2026-03-11T23:59:00+01:00');
  await buy(shop, { [wool]: 2 });
  shop.clock.set('2026-03-12T05:59:00+01:00');
  await buy(shop, { [wool]: 3 });
  expect(await newMails()).toEqual([]);

  shop.clock.set('2026-03-12T06:00:00+01:00');
  const [digest, ...others] = await newMails();
  expect(others).toEqual([]);
  expect(digest.subject).toBe('Nové objednávky za 11.03.2026: 3');
  expect(plain(digest.text)).toMatch(/101,00.*Zrušená.*201,00.*Spolu v EUR\W+302,00/);
});

test('an owner who wants none gets none, not even a digest that was due', async () => {
  await shop.set({ 'mail.new_orders': 'none' });
  await buy(shop, { [wool]: 1 });
  shop.clock.set('2026-03-14T09:00:00+01:00');
  expect(await newMails()).toEqual([]);
});
