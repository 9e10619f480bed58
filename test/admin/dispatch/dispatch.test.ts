import { load } from 'cheerio';
import { unzipSync } from 'fflate';
import { DAY, MINUTE } from '../../../src/common/dates';
import { COMPANY, PAYMENT } from '../../../src/common/delivery';
import { claimPacket, dispatchTasks, sweepParcels } from '../../../src/shop/dispatch';
import { cancelOrder, correctOrder, recordPayment } from '../../../src/shop/order-life';
import { parcelsReviewJob } from '../../../src/shop/parcels';
import { presumeDeliveries } from '../../../src/shop/deadlines/order-deadlines';
import { pollParcels } from '../../../src/shop/parcels/polling';
import { listInvoices } from '../../../src/shop/invoices';
import { anonymiseOrders, recordOrderEvent } from '../../../src/shop/orders';
import { readPdf } from '../../documents/read-pdf';
import { signIn, signedIn } from '../../support/accounts';
import { REFUSED_NAME, startFakeCarriers } from '../../support/carriers';
import { IBAN, reload } from '../../support/orders';
import { addProduct, stockOf } from '../../support/products';
import { useShop } from '../../support/shop';
import { SENDER, buyParcel } from './orders';

const PAGE = '/en/admin/dispatch';
const { packeta, courier, glsPoint, post, postOffice } = COMPANY;
let fake, packer, email, yarn;

const shop = useShop(async () => {
  fake = await startFakeCarriers();
  return { settings: SENDER };
});
beforeAll(async () => {
  ({ email } = await signedIn(shop, { roles: ['ROLE_PACKER'] }));
  yarn = await addProduct(shop, { name: 'Vlna', stock: 500 });
});
beforeEach(async () => {
  Object.assign(fake, { losesAnswers: false, refusesCancelling: false });
  await shop.set({ ...fake.settings, 'shop.demo': false });
  packer = await signIn(shop.visitor(), email);
});
afterAll(() => fake.stop());

const order = (company, choices = {}) => buyParcel(shop, { [yarn]: 2 }, { company, ...choices });
const step = (name, ...orders) =>
  packer.post(PAGE, { step: name, ids: orders.map(({ id }) => id) });
const paper = (name, ...orders) =>
  packer.get(`${PAGE}/${name}?${orders.map(({ id }) => `ids=${id}`).join('&')}`);
const queue = async (name, { number }) =>
  (await packer.get(`${PAGE}?queue=${name}&q=${number}`)).words('tbody');
const stages = (...orders) =>
  Promise.all(orders.map(async (each) => (await reload(shop, each)).fulfilment));
const review = async () => parcelsReviewJob.run(await shop.open());
const pay = async ({ id }, amount) =>
  recordPayment(await shop.open(), id, {
    source: 'manual',
    externalId: `${id}`,
    amount,
    currency: 'EUR',
  });

async function sent(company) {
  const placed = await order(company);
  await step('pack', placed);
  await step('send', placed);
  return reload(shop, placed);
}

test('an unpaid transfer is neither listed nor packed until its money comes', async () => {
  const placed = await order(packeta, { payment: PAYMENT.transfer });
  expect(await queue('', placed)).toBe('');
  expect((await step('pack', placed)).words('.alert.danger')).toContain('not yet paid');
  await pay(placed, placed.total);
  expect(await queue('', placed)).toContain('Jana Kováčová');
  await step('pack', placed);
  expect(fake.packetsOf(placed)).toMatchObject([{ fields: { cod: '0', addressId: '4321' } }]);
});

test('the pick list sums the parts of sets, and each slip is in the language of its buyer', async () => {
  const kit = await addProduct(shop, {
    name: 'Sada',
    fields: { type: 'set' },
    parts: [{ id: yarn, quantity: 3 }],
  });
  const orders = [
    await buyParcel(shop, { [kit]: 2, [yarn]: 1 }),
    await order(post, { prefix: '/de' }),
  ];
  const [list] = await readPdf((await paper('pick-list', ...orders)).bytes);
  expect(list).toMatch(/Vlna T-\d+ 2 9 /);
  expect(list).not.toContain('Sada');
  const slips = await readPdf((await paper('slips', ...orders)).bytes);
  expect(slips).toEqual([
    expect.stringMatching(/Dodací list.*6 × Vlna/),
    expect.stringContaining('Lieferschein'),
  ]);
});

test('carriers are told the amount still due, the weight and the house number', async () => {
  const toPoint = await order(packeta, { form: { companyName: '', lastName: "O'Neil" } });
  const toDoor = await order(courier, { form: { street: 'Nám. 1. mája 12/A' } });
  const toLocker = await order(glsPoint);
  await pay(toPoint, 500);
  await step('pack', toPoint, toDoor, toLocker);
  expect(fake.packetsOf(toPoint)[0].fields).toMatchObject({
    surname: "O'Neil",
    cod: '20.9',
    value: '25.9',
    weight: '0.2',
  });
  expect(fake.packetsOf(toDoor)[0].fields).toMatchObject({
    CODAmount: 25.9,
    DeliveryAddress: { Street: 'Nám. 1. mája', HouseNumber: '12', HouseNumberInfo: '/A' },
    PickupAddress: { Street: 'Jarmočná', ZipCode: '94901' },
  });
  expect(fake.packetsOf(toLocker)[0].fields.ServiceList).toEqual([
    { Code: 'PSD', PSDParameter: { StringValue: '4321' } },
  ]);
  const label = (await paper('labels', toDoor)).text;
  expect(label).toBe(`%PDF-1.4 ${fake.packetsOf(toDoor)[0].barcode}`);
});

test('a double click and a retry make one packet and one invoice for each order', async () => {
  const orders = [await order(packeta), await order(courier)];
  await Promise.all([1, 2, 3].map(() => step('pack', ...orders)));
  await step('pack', ...orders);
  await Promise.all([1, 2].map(() => step('send', ...orders)));
  expect(orders.map((each) => fake.packetsOf(each).length)).toEqual([1, 1]);
  expect(await stages(...orders)).toEqual(['sent', 'sent']);
  expect(
    await listInvoices(
      await shop.open(),
      orders.map(({ id }) => id),
    ),
  ).toHaveLength(2);
});

test('a refusal names its order and cause, and the other orders are packed', async () => {
  const form = { lastName: REFUSED_NAME };
  const bad = [await order(packeta, { form }), await order(courier, { form })];
  const good = [await order(packeta), await order(courier), await order(post)];
  const words = (await step('pack', ...bad, ...good)).words('.alert.danger');
  expect(words).toContain(
    `${bad[0].number}: The carrier refused the parcel: a wrong or closed pickup point (its own words: addressId: The point is closed.)`,
  );
  expect(words).toContain(
    `${bad[1].number}: The carrier refused the parcel: wrong details of the parcel (its own words: Invalid postcode)`,
  );
  expect(await stages(...bad, ...good)).toEqual([
    'waiting',
    'waiting',
    'packed',
    'packed',
    'packed',
  ]);
  expect(await dispatchTasks(await shop.open())).toMatchObject([
    { phrase: { values: { count: 2 } } },
  ]);

  const files = unzipSync((await paper('labels', ...bad, ...good)).bytes);
  expect(Object.keys(files)).toEqual([
    'packeta-1.pdf',
    'gls-1.pdf',
    'eph-parcel.xml',
    'NO-LABEL.txt',
  ]);
  const delivery = { ...bad[0].delivery_address, lastName: 'Nová' };
  await correctOrder(await shop.open(), bad[0].id, { contact: { delivery } });
  await step('pack', bad[0]);
  expect(await stages(bad[0])).toEqual(['packed']);
});

test('after a lost answer nothing is made again until a person has checked', async () => {
  const [lost, untried] = [await order(packeta), await order(packeta)];
  fake.losesAnswers = true;
  await step('pack', lost, untried);
  fake.losesAnswers = false;
  await step('pack', lost, untried);
  expect([fake.packetsOf(lost).length, ...(await stages(lost, untried))]).toEqual([
    1,
    'waiting',
    'packed',
  ]);
  expect(await queue('problems', lost)).toContain('It is not known');
  await packer.submit(await packer.get(`${PAGE}/${lost.id}`), '[name=packet]');
  await step('pack', lost);
  expect(await stages(lost)).toEqual(['packed']);
});

test('a call that a crash cut short waits for a person, who may type the number', async () => {
  const placed = await order(courier);
  await claimPacket(await shop.open(), placed, 'gls');
  expect((await step('pack', placed)).words('.alert.danger')).toContain('is being made');
  shop.clock.advance(6 * MINUTE);
  expect(await queue('problems', placed)).toContain('It is not known');
  await packer.post(`${PAGE}/${placed.id}`, { trackingNumber: '555' });
  expect([await queue('problems', placed), fake.packetsOf(placed)]).toEqual(['', []]);
  expect(await reload(shop, placed)).toMatchObject({ fulfilment: 'sent', tracking_number: '555' });
});

test('the packet of a corrected, paid or cancelled order is cancelled, or else flagged', async () => {
  const orders = [await order(courier), await order(packeta), await order(packeta)];
  const [moved, paid, dropped] = orders;
  await step('pack', ...orders);
  const delivery = { ...moved.delivery_address, street: 'Nová 3' };
  await correctOrder(await shop.open(), moved.id, { contact: { delivery } });
  await pay(paid, paid.total);
  expect((await step('send', moved, paid)).words('.alert.danger')).toMatch(
    /no longer valid.*no longer valid/,
  );
  await review();
  expect((await reload(shop, moved)).tracking_number).toBe('');
  await step('pack', moved, paid);
  expect(fake.packetsOf(moved)).toMatchObject([
    { isCancelled: true },
    { fields: { DeliveryAddress: { Street: 'Nová' } } },
  ]);
  expect(fake.packetsOf(paid)).toMatchObject([{ isCancelled: true }, { fields: { cod: '0' } }]);

  fake.refusesCancelling = true;
  await cancelOrder(await shop.open(), dropped.id);
  await review();
  expect(await queue('problems', dropped)).toMatch(
    /no longer fits.*The packet can no longer be cancelled/,
  );
});

test('the post gets one file for each kind of parcel, in which text stays text', async () => {
  const [home, office] = [
    await order(post, { form: { street: 'A & <B> 1' } }),
    await order(postOffice),
  ];
  const files = unzipSync((await paper('labels', home, office)).bytes);
  const read = (name, ...tags) => {
    const $ = load(Buffer.from(files[name]).toString(), { xml: true });
    return tags.map((tag) => $(tag).text());
  };
  expect(
    read('eph-parcel.xml', 'DruhZasielky', 'Adresat Ulica', 'CenaDobierky', 'Info CisloUctu'),
  ).toEqual(['4', 'A & <B> 1', '24.90', IBAN]);
  expect(read('eph-express.xml', 'DruhZasielky', 'Adresat PSC', 'Sluzba')).toEqual([
    '8',
    '90301',
    'PR',
  ]);
});

test('a mistyped tracking number is explained and kept, and an empty choice is refused', async () => {
  const placed = await order(post);
  const answer = await packer.post(`${PAGE}/${placed.id}`, { trackingNumber: 'RR<1>' });
  expect([answer.status, answer.$('[name=trackingNumber]').val()]).toEqual([422, 'RR<1>']);
  const headers = { referer: shop.url + PAGE };
  expect((await packer.post(PAGE, { step: 'pack' }, { headers })).text).toContain(
    'Choose at least one',
  );
});

test.each(['RR123456785SK', ''])(
  'the only Send button of a letter sends it with the number %j',
  async (trackingNumber) => {
    const placed = await order(post);
    await step('pack', placed);
    const page = await packer.get(`${PAGE}/${placed.id}`);
    const sends = page.$('main button').filter((_, button) => page.$(button).text() === 'Send');
    expect(sends.map((_, button) => page.$(button).closest('form').attr('id')).get()).toEqual([
      'parcel',
    ]);
    await packer.submit(page, '#parcel', { trackingNumber });
    expect(await reload(shop, placed)).toMatchObject({
      fulfilment: 'sent',
      tracking_number: trackingNumber,
    });
  },
);

test('an empty number sends neither an unpacked parcel nor one that has a label', async () => {
  const [unpacked, labelled] = [await order(post), await order(courier)];
  await step('pack', labelled);
  for (const { id } of [unpacked, labelled])
    expect((await packer.post(`${PAGE}/${id}`, { trackingNumber: '' })).status).toBe(422);
  expect(await stages(unpacked, labelled)).toEqual(['waiting', 'packed']);
});

test("a packer sees a colleague's note in the queue and above the parcel", async () => {
  const [noted, plain] = [await order(post), await order(post)];
  await recordOrderEvent(await shop.open(), noted.id, 'note', { text: 'Pribaliť <b>katalóg</b>' });
  expect(await queue('to-pack', noted)).toContain('Internal note');
  expect(await queue('to-pack', plain)).not.toContain('Internal note');
  expect((await packer.get(`${PAGE}/${noted.id}`)).words('main')).toContain(
    'Internal note: Pribaliť <b>katalóg</b>',
  );
});

test('a polled parcel is delivered when its carrier says so, and any other after 7 days', async () => {
  const [waiting, arrived, back, silent] = [
    await sent(packeta),
    await sent(courier),
    await sent(courier),
    await sent(post),
  ];
  const letter = await order(post);
  await packer.post(`${PAGE}/${letter.id}`, { trackingNumber: 'RR123456785SK' });
  fake.steps[waiting.tracking_number] = [12, 5];
  fake.steps[arrived.tracking_number] = [1, 5];
  fake.steps[back.tracking_number] = [1, 23, 5];
  fake.steps.RR123456785SK = ['received', 'delivered'];
  await pollParcels(await shop.open());
  expect(await stages(waiting, arrived, back, silent, letter)).toEqual([
    'sent',
    'delivered',
    'sent',
    'sent',
    'delivered',
  ]);
  expect(await queue('on-the-way', waiting)).toContain('Ready for pickup');
  expect(await queue('problems', back)).toContain('has returned the parcel');
  shop.clock.advance(15 * DAY);
  await presumeDeliveries(await shop.open());
  expect(await stages(waiting, back, silent)).toEqual(['sent', 'sent', 'delivered']);
  packer = await signIn(shop.visitor(), email);
  expect(await queue('problems', waiting)).toContain('not delivered after 14 days');
});

test('one action restocks and credits an uncollected parcel, and erasure forgets its packet', async () => {
  const before = await stockOf(shop, yarn);
  const placed = await sent(packeta);
  const page = await packer.get(`${PAGE}/${placed.id}`);
  await Promise.all([1, 2].map(() => packer.submit(page, 'form[action$="/return"]')));
  expect(await stockOf(shop, yarn)).toBe(before);
  expect(await reload(shop, placed)).toMatchObject({ state: 'cancelled', credited: placed.total });
  expect(await listInvoices(await shop.open(), [placed.id])).toHaveLength(2);
  await anonymiseOrders(await shop.open(), [placed.id]);
  await sweepParcels(await shop.open());
  expect(await shop.db('packets').where({ order_id: placed.id })).toEqual([]);
});

test('without credentials no carrier is contacted, and only a demo shop pretends one', async () => {
  await shop.set({
    'carriers.packeta_password': '',
    'carriers.gls_password': '',
    'carriers.post_tracking': false,
  });
  const asked = fake.requests.length;
  expect(await sent(packeta)).toMatchObject({ fulfilment: 'sent', tracking_number: '' });
  expect((await packer.get(PAGE)).words()).toContain('Not connected: Packeta, GLS');
  await shop.set({ 'shop.demo': true });
  const pretended = await sent(courier);
  expect(await readPdf((await paper('labels', pretended)).bytes)).toEqual([
    expect.stringContaining(`DEMO-${pretended.number}`),
  ]);
  shop.clock.advance(DAY);
  await pollParcels(await shop.open());
  expect([await stages(pretended), fake.requests.length]).toEqual([['delivered'], asked]);
});
