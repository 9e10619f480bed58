import { decode } from 'bysquare/pay';
import { cancelOrder, correctOrder, dispatchOrder } from '../../src/shop/order-life';
import { listOrderEvents, recordOrderEvent } from '../../src/shop/orders';
import { translator } from '../../src/platform/translations';
import { viewerOf } from '../../src/shop/catalog';
import { purchasesJson } from '../../src/web/orders/purchase-json';
import { addAttachment, addGuide, addGuideCategory } from '../guides/fixtures';
import { IBAN, buy } from '../support/orders';
import { addProduct } from '../support/products';
import { useShop } from '../support/shop';
import { pay, refundPiece } from './order-steps';
import { readQr } from './read-qr';

const shop = useShop({ settings: { 'bank.iban': IBAN, 'bank.swift': 'TATRSKBX' } });
let yarn;
beforeAll(async () => {
  yarn = await addProduct(shop, { price: 10 });
});

const open = (path) => shop.visitor().get(path);
const track = (order, rest = '') => open(`/sledovanie-zasielky/${order.reference}${rest}`);
const change = (order, columns) => shop.db('orders').where({ id: order.id }).update(columns);

test('the QR dialog asks for what is still open, and goes once the order is paid', async () => {
  const order = await buy(shop, { [yarn]: 2 }, { payment: 2 });
  await pay(shop, order, 390);
  const page = await track(order);
  expect(page.words()).toContain('Čiastočne zaplatená');
  expect(page.words('main dialog')).toMatch(/SK31 1200 0000 1987 4263 7541.*TATRSKBX/);
  const picture = await open(page.$('main dialog img').attr('src'));
  expect(decode(await readQr(picture.bytes)).payments).toMatchObject([
    { amount: 20, variableSymbol: String(order.number), bankAccounts: [{ iban: IBAN }] },
  ]);

  await pay(shop, order, 2000);
  expect((await track(order)).$('main dialog')).toHaveLength(0);
  expect((await track(order, '/qr.png')).status).toBe(404);
});

test('an unpaid card order can be paid, and paid again, until it is cancelled', async () => {
  const order = await buy(shop, { [yarn]: 2 }, { payment: 2 });
  await change(order, { payment: 10 });
  const button = async () => (await track(order)).words(`a[href="/payment/${order.reference}"]`);
  expect(await button()).toBe('Zaplatiť 23,90 €');
  await recordOrderEvent(await shop.open(), order.id, 'gateway_chosen');
  expect(await button()).toBe('Zopakovať platbu 23,90 €');
  await cancelOrder(await shop.open(), order.id);
  expect(await button()).toBe('');
});

test('a sent order shows its parcel, invoice and PDF; own deliveries hide the parcel', async () => {
  const order = await buy(shop, { [yarn]: 1 });
  await dispatchOrder(await shop.open(), order.id, { trackingNumber: 'RR123SK' });
  const page = await track(order);
  const { invoices, package: parcel } = (await open(`/api/purchase/${order.reference}`)).json;
  expect(page.words()).toContain('Pri prevzatí zaplatíte 14,90 €');
  expect(page.words(`a[href="${parcel.tracking_url}"]`)).toBe('Sledovať u dopravcu');
  expect(page.$('main a[href*="/faktury/"]').attr('title')).toBe(
    `Otvoriť: Faktúra ${invoices[0].number}`,
  );
  expect(page.words(`a[href="/pdf/${order.reference}"]`)).toBe('Uložiť ako PDF');
  expect(page.words()).toContain('RR123SK');
  for (const company of [2, 11, 13]) {
    await change(order, { company });
    expect((await track(order)).words()).not.toContain('RR123SK');
  }
});

test("a guest's files and guides open on payment, and each closes with its refund", async () => {
  const [pattern, sheet, foreign] = [
    await addAttachment(shop, 'Strih'),
    await addAttachment(shop, 'Schéma'),
    await addAttachment(shop, 'Cudzí'),
  ];
  const file = await addProduct(shop, { fields: { type: 'attachment', attachment_id: pattern } });
  const key = await addProduct(shop, { fields: { type: 'attachment' } });
  const guide = await addGuide(shop, await addGuideCategory(shop, 'Pletenie'), 'Čiapka', {
    fields: { obtain_mode: 'purchase', product_id: key },
    attachmentIds: [sheet],
  });
  const choices = { company: null, payment: 2, form: { consentDigital: 1 } };
  const order = await buy(shop, { [file]: 1, [key]: 1 }, choices);
  const paths = [
    `/subory/${pattern}`,
    `/navody/${guide}`,
    `/subory/${sheet}`,
    `/subory/${foreign}`,
  ];
  const statuses = () => Promise.all(paths.map(async (path) => (await track(order, path)).status));

  expect(await statuses()).toEqual([404, 404, 404, 404]);
  expect((await track(order)).words()).toContain('hneď po zaplatení');
  await pay(shop, order);
  expect(await statuses()).toEqual([200, 200, 200, 404]);
  expect((await track(order)).$('main a[href*="/subory/"], main a[href*="/navody/"]')).toHaveLength(
    3,
  );
  expect((await track(order, paths[0])).text).toBe('%PDF Strih');
  expect((await track(order, paths[1])).words()).toMatch(/Čiapka.*Celý postup/);

  await refundPiece(shop, order);
  expect(await statuses()).toEqual([404, 200, 200, 404]);
  await refundPiece(shop, order, { quantities: { [order.lines[1].id]: 1 } });
  expect(await statuses()).toEqual([404, 404, 404, 404]);
});

test("the buyer's choices are noted: a repeat once, and twenty at most", async () => {
  const order = await buy(shop, { [yarn]: 1 });
  const log = async (text, hash = order.reference) =>
    (await shop.visitor().post(`/api/purchase/${hash}/log`, { type: 'payment', text })).status;
  expect([await log('card'), await log('card')]).toEqual([200, 200]);
  expect([await log(''), await log('x'.repeat(201)), await log('x', 'f00')]).toEqual([
    422, 422, 404,
  ]);
  for (let count = 1; count < 20; count += 1) expect(await log(`bank ${count}`)).toBe(200);
  expect(await log('one more')).toBe(429);
  const events = await listOrderEvents(await shop.open(), order.id);
  const notes = events.filter((event) => event.kind === 'buyer_note');
  expect([notes.length, notes[0].details]).toEqual([20, { type: 'payment', text: 'card' }]);
});

test('a file added to a paid order opens only once the difference is paid', async () => {
  const sheet = await addAttachment(shop, 'Predloha');
  const file = await addProduct(shop, { fields: { type: 'attachment', attachment_id: sheet } });
  const order = await pay(shop, await buy(shop, { [yarn]: 1 }, { payment: 2 }));
  const items = [yarn, file].map((id) => ({ id, quantity: 1 }));
  await correctOrder(await shop.open(), order.id, { items });
  expect((await track(order, `/subory/${sheet}`)).status).toBe(404);
  await pay(shop, order, 1000);
  expect((await track(order, `/subory/${sheet}`)).status).toBe(200);
});

test('a list of purchases takes no more queries than one, and each has its own invoice', async () => {
  const orders = [];
  for (let count = 0; count < 4; count += 1) {
    orders.push(await pay(shop, await buy(shop, { [await addProduct(shop)]: 1 }, { payment: 2 })));
  }
  const visit = {
    shop: await shop.open(),
    viewer: viewerOf('sk'),
    t: translator('sk'),
    href: String,
  };
  async function measure(list) {
    let queries = 0;
    const count = () => (queries += 1);
    shop.db.on('query', count);
    const purchases = await purchasesJson(visit as never, list);
    shop.db.off('query', count);
    return { queries, purchases };
  }
  const one = await measure(orders.slice(0, 1));
  const all = await measure(orders);
  expect(all.queries).toBeLessThanOrEqual(one.queries);
  expect(all.purchases).toMatchObject(
    orders.map(({ number }) => ({ id: number, invoices: [{ kind: 'invoice' }] })),
  );
});
