import { COMPANY } from '../../../src/common/delivery';
import { correctOrder } from '../../../src/shop/order-life';
import { pay } from '../../documents/order-steps';
import { signedIn } from '../../support/accounts';
import { startFakeCarriers } from '../../support/carriers';
import { CZECH_BUYER, fillCart } from '../../support/orders';
import { addProduct } from '../../support/products';
import { useShop } from '../../support/shop';
import { SENDER, buyParcel } from './orders';

const { packeta, courier } = COMPANY;
let fake, packer, yarn;

const shop = useShop(async () => {
  fake = await startFakeCarriers();
  return { settings: SENDER };
});
beforeAll(async () => {
  packer = await signedIn(shop, { roles: ['ROLE_PACKER'] });
  yarn = await addProduct(shop);
});
beforeEach(() => shop.set(fake.settings));
afterAll(() => fake.stop());

const order = (company, choices = {}) => buyParcel(shop, { [yarn]: 2 }, { company, ...choices });
const pack = ({ id }) => packer.post('/en/admin/dispatch', { step: 'pack', ids: id });

test('a carrier’s fault is told in the language of the screen', async () => {
  const problemOf = async ({ number }, prefix) =>
    (await packer.get(`${prefix}/admin/dispatch?queue=problems&q=${number}`)).words('tbody');
  const [lost, locked] = [await order(packeta), await order(courier)];
  fake.losesAnswers = true;
  await pack(lost);
  expect(await problemOf(lost, '')).toContain('Packeta: nečitateľná odpoveď');
  expect(await problemOf(lost, '/cs')).toContain('Packeta: nečitelná odpověď');
  expect(await problemOf(lost, '/en')).toContain('Packeta: an unreadable answer');

  fake.losesAnswers = false;
  await shop.set({ 'carriers.gls_password': 'iné' });
  const page = await packer.post('/admin/dispatch', { step: 'pack', ids: locked.id });
  expect(page.words()).toContain('Dopravca zásielku odmietol: nesprávne meno alebo heslo');
});

test('Packeta is asked for no packet until the sender is named, and then gets it', async () => {
  await shop.set({ 'carriers.packeta_sender': '' });
  const placed = await order(packeta);
  const asked = fake.requests.length;
  expect((await pack(placed)).words()).toContain('Packeta needs the sender’s label');
  expect(fake.requests).toHaveLength(asked);
  const admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
  expect((await admin.get('/admin')).words()).toContain('Packeta potrebuje označenie odosielateľa');
  const form = await admin.get('/admin/settings/carriers');
  expect((await admin.submit(form, '#edit')).status).toBe(422);

  await admin.submit(form, '#edit', { 'carriers.packeta_sender': 'klbko.sk' });
  await pack(placed);
  expect(fake.packetsOf(placed)).toMatchObject([{ fields: { eshop: 'klbko.sk' } }]);
});

test('euros are not sent to be collected in Czechia; paid in advance, the parcel goes', async () => {
  const placed = await order(courier);
  const address = JSON.stringify({ ...placed.delivery_address, zip: '60200', country: 'cz' });
  await shop.db('orders').where({ id: placed.id }).update({ delivery_address: address });
  expect((await pack(placed)).words()).toContain('not in the currency of the country');
  expect(fake.packetsOf(placed)).toEqual([]);
  await pay(shop, placed);
  await pack(placed);
  expect(fake.packetsOf(placed).map(({ fields }) => fields.CODAmount)).toEqual([undefined]);
});

test('the mail about a correction does not quote the label that it voids', async () => {
  const placed = await order(packeta, { form: { email: 'oprava@buyer.test' } });
  await pack(placed);
  const [{ barcode }] = fake.packetsOf(placed);
  await correctOrder(await shop.open(), placed.id, { items: [{ id: yarn, quantity: 3 }] });
  const tracker = await shop.visitor().get(`/sledovanie-zasielky/${placed.reference}`);
  const mails = await shop.mails('oprava@buyer.test');
  expect(mails).toHaveLength(2);
  expect([tracker.text, ...mails.map(({ text }) => text)].join()).not.toContain(barcode);
});

test('a wholesaler who pays in euros and turns the parcel to Czechia must choose another payment', async () => {
  const visitor = await signedIn(shop, { roles: ['ROLE_WHOLESALE'] });
  await fillCart(visitor, { [yarn]: 1 }, { company: courier, payment: 1 });
  const details = await visitor.get('/nakupny-kosik/objednavka');
  const page = await visitor.submit(details, '#order', CZECH_BUYER);
  expect(page.path).toBe('/nakupny-kosik/doprava');
  expect(page.words()).toContain('Dobierku dopravca vyberá len v mene krajiny doručenia');
  expect((await visitor.post('/api/cart/shipping', { payment: 1 })).status).toBe(422);
  expect((await visitor.post('/api/cart/shipping', { payment: 2 })).status).toBe(200);
});
