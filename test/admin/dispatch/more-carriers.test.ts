import { load } from 'cheerio';
import { DAY } from '../../../src/common/dates';
import { COMPANY, PAYMENT } from '../../../src/common/delivery';
import { translator } from '../../../src/platform/translations';
import { presumeDeliveries } from '../../../src/shop/deadlines/order-deadlines';
import { CARRIER_CHECKS } from '../../../src/shop/doctor/carriers';
import { loadCarrierCodes } from '../../../src/shop/feeds/carriers';
import { cancelOrder, recordPayment } from '../../../src/shop/order-life';
import { parcelsPollJob, parcelsReviewJob } from '../../../src/shop/parcels';
import { SETTINGS } from '../../../src/shop/settings';
import { branchJobs, listDeliveryOptions } from '../../../src/shop/shipping';
import { signIn, signedIn } from '../../support/accounts';
import { REFUSED_NAME, startFakeCarriers } from '../../support/carriers';
import { BUYER, fillCart, reload } from '../../support/orders';
import { addProduct } from '../../support/products';
import { useShop } from '../../support/shop';
import { startFakeBalikobot } from './fake-balikobot';
import { SENDER, buyParcel } from './orders';

const PAGE = '/en/admin/dispatch';
const { packeta, packetaHome, courier, post, dpd, dpdPoint, sps, ppl, czechPost } = COMPANY;
const CZECH = { prefix: '/cs', form: { zip: '602 00', town: 'Brno', phone: '+420601123456' } };
let bot, others, packer, email, yarn;

const shop = useShop(async () => {
  [bot, others] = await Promise.all([startFakeBalikobot(), startFakeCarriers()]);
  const companies = SETTINGS['shipping.companies'].initial.map((each) => ({
    ...each,
    enabled: each.enabled || each.id >= packetaHome,
  }));
  return { settings: { ...SENDER, 'shipping.companies': companies } };
});
beforeAll(async () => {
  ({ email } = await signedIn(shop, { roles: ['ROLE_PACKER'] }));
  packer = await signIn(shop.visitor(), email);
  yarn = await addProduct(shop, { name: 'Vlna', stock: 500 });
});
beforeEach(async () => {
  Object.assign(bot, { losesAnswers: false, isBroken: false, isTestAccount: false });
  Object.assign(bot, { lacks: undefined, filesUrl: undefined });
  others.losesAnswers = false;
  await shop.set({ ...bot.settings, ...others.settings, 'shop.demo': false });
});
afterAll(() => Promise.all([bot.stop(), others.stop()]));

const order = (company, choices = {}) => buyParcel(shop, { [yarn]: 2 }, { company, ...choices });
const step = (name, ...orders) =>
  packer.post(PAGE, { step: name, ids: orders.map(({ id }) => id) });
const labels = ({ id }) => packer.get(`${PAGE}/labels?ids=${id}`);
const split = ({ id }, parcels) => packer.post(`${PAGE}/${id}/split`, { parcels });
const problems = async ({ number }) =>
  (await packer.get(`${PAGE}?queue=problems&q=${number}`)).words('tbody');
const stageOf = async (placed) => (await reload(shop, placed)).fulfilment;
const stagesAtBot = (placed) => bot.packetsOf(placed).map(({ stage }) => stage);
const run = async (job) => job.run(await shop.open());

async function sent(company, parcels = 1) {
  const placed = await order(company);
  await split(placed, parcels);
  await step('pack', placed);
  await step('send', placed);
  return reload(shop, placed);
}

async function offered(country, currency) {
  const parcel = { country, currency, subtotal: 1000, weightGrams: 500, leadDays: 0 };
  const options = await listDeliveryOptions(await shop.open(), parcel);
  return options.map(({ company }) => company).filter((company) => company >= packetaHome);
}

async function examine() {
  const [check] = CARRIER_CHECKS.filter(({ subject }) => subject === 'balikobot');
  return check.run(await shop.open(), translator('en'));
}

test('shoppers get a carrier only once it is connected, and only where it delivers', async () => {
  expect(await offered('sk', 'EUR')).toEqual([packetaHome, dpd, sps]);
  expect(await offered('cz', 'CZK')).toEqual([packetaHome, dpd, sps, ppl, czechPost]);
  await shop.set({ 'carriers.balikobot_user': '', 'carriers.balikobot_key': '' });
  expect(await offered('sk', 'EUR')).toEqual([packetaHome]);
  expect(await examine()).toMatchObject([{ verdict: 'warning', name: 'deliveryHidden' }]);
  await shop.set({ 'carriers.packeta_password': '' });
  expect(await offered('sk', 'EUR')).toEqual([]);
});

test('comparison sites get their own codes of the carriers', async () => {
  const codeOf = async (site, id) => (await loadCarrierCodes(await shop.open(), site)).get(id);
  expect(await codeOf('heureka_sk', packetaHome)).toBe('PACKETA_DOMOV');
  expect(await codeOf('heureka_cz', COMPANY.balikovna)).toBe('BALIKOVNA_DEPOTAPI');
  expect(await codeOf('zbozi', COMPANY.balikovna)).toBe('CESKA_POSTA_BALIKOVNA');
});

test('Packeta takes a parcel to an address in either country', async () => {
  const home = await order(packetaHome, { form: { street: 'Nám. 1. mája 12/A' } });
  const abroad = await order(packetaHome, CZECH);
  await step('pack', home, abroad);
  expect(others.packetsOf(home)).toMatchObject([
    { fields: { addressId: '131', street: 'Nám. 1. mája', houseNumber: '12/A' } },
  ]);
  expect(others.packetsOf(abroad)).toMatchObject([
    { fields: { addressId: '106', city: 'Brno', zip: '60200', currency: 'CZK' } },
  ]);
});

describe('Balíkobot', () => {
  test('a parcel is labelled, handed over, followed and delivered', async () => {
    const placed = await order(dpd);
    await step('pack', placed);
    const [{ barcode, fields }] = bot.packetsOf(placed);
    expect(fields).toMatchObject({
      service_type: '2',
      rec_name: 'Jana Kováčová',
      rec_country: 'SK',
      weight: 0.2,
      cod_price: placed.total / 100,
      cod_currency: 'EUR',
      vs: String(placed.number),
    });
    expect((await labels(placed)).bytes.toString()).toBe(`%PDF-1.4 ${barcode}`);
    await step('send', placed);
    expect(stagesAtBot(placed)).toEqual(['ordered']);
    const page = await packer.get(`${PAGE}?queue=on-the-way`);
    expect(page.words(`a[href$="/pdf/${barcode}"]`)).toContain('DPD');
    bot.steps[barcode] = [-1, 2.1, 2.3];
    await run(parcelsPollJob);
    expect(await stageOf(placed)).toBe('sent');
    bot.steps[barcode].push(1.1);
    await run(parcelsPollJob);
    expect(await stageOf(placed)).toBe('delivered');
  });

  test('each order goes to its own carrier, and a refused one does not stop the others', async () => {
    const refused = await order(sps, { form: { lastName: REFUSED_NAME } });
    const orders = [await order(sps), await order(ppl, CZECH), await order(czechPost, CZECH)];
    await step('pack', refused, ...orders);
    expect(orders.flatMap(bot.packetsOf)).toMatchObject([
      { carrier: 'sps', fields: { service_type: '1' } },
      { carrier: 'ppl', fields: { service_type: '4', cod_currency: 'CZK' } },
      { carrier: 'ceskaposta', fields: { service_type: 'DR', services: 'M' } },
    ]);
    expect(await problems(refused)).toContain('Nepovolené PSČ');
  });

  test('a lost answer never makes two packets, even if a wrong key comes between', async () => {
    const placed = await order(dpd);
    bot.losesAnswers = true;
    await step('pack', placed);
    await step('pack', placed);
    expect(await problems(placed)).toContain('Pack the order again');
    bot.losesAnswers = false;
    await shop.set({ 'carriers.balikobot_key': 'wrong' });
    await step('pack', placed);
    await shop.set(bot.settings);
    await Promise.all([step('pack', placed), step('pack', placed)]);
    expect(bot.packetsOf(placed)).toHaveLength(1);
    expect(await reload(shop, placed)).toMatchObject({
      fulfilment: 'packed',
      tracking_number: bot.packetsOf(placed)[0].barcode,
    });
  });

  test('if the order changes after a lost answer, a person must look first', async () => {
    const placed = await order(dpd);
    bot.losesAnswers = true;
    await step('pack', placed);
    bot.losesAnswers = false;
    const payment = { source: 'manual', externalId: 'part', amount: 500, currency: 'EUR' };
    await recordPayment(await shop.open(), placed.id, payment);
    await step('pack', placed);
    expect(bot.packetsOf(placed)).toHaveLength(1);
    expect(await reload(shop, placed)).toMatchObject({
      fulfilment: 'waiting',
      tracking_number: '',
    });
  });

  test('a handover that fails, or whose answer is lost, is a problem until it is repeated', async () => {
    const [first, second] = [await order(dpd), await order(dpd)];
    await step('pack', first, second);
    bot.losesAnswers = true;
    await step('send', first);
    Object.assign(bot, { losesAnswers: false, isBroken: true });
    await step('send', second);
    expect(await stageOf(second)).toBe('sent');
    expect(await problems(second)).toContain('not yet been told');
    bot.isBroken = false;
    await run(parcelsReviewJob);
    expect([first, second].flatMap(stagesAtBot)).toEqual(['ordered', 'ordered']);
    expect([await problems(first), await problems(second)]).toEqual(['', '']);
  });

  test('a cancelled order’s packet is dropped', async () => {
    const placed = await order(sps);
    await step('pack', placed);
    await cancelOrder(await shop.open(), placed.id);
    await run(parcelsReviewJob);
    expect(stagesAtBot(placed)).toEqual(['dropped']);
  });

  test('a parcel that is delivered back to the shop has not reached its buyer', async () => {
    const placed = await sent(dpd);
    bot.steps[placed.tracking_number] = [2.1, 2.4, 2.2, 1.2];
    await run(parcelsPollJob);
    expect(await stageOf(placed)).toBe('sent');
    expect(await problems(placed)).toContain('returned');
  });

  test('labels are fetched from Balíkobot only', async () => {
    const placed = await order(dpd);
    await step('pack', placed);
    bot.filesUrl = others.addresses['carriers.post_url'];
    const before = others.requests.length;
    expect((await labels(placed)).words('.alert.danger')).toContain('unexpected answer');
    expect(others.requests).toHaveLength(before);
  });

  test('its points are found on the map and without scripts, and the parcel goes there', async () => {
    const point = { name: 'Kvety <Ruža>', street: 'Dlhá', house_number: 5, city: 'Senec' };
    const place = { zip: '903 01', latitude: '48.22', longitude: '17.4' };
    bot.points = {
      '/dpd/fullbranches/service/3/country/SK': [
        { id: 'SK10042', ...point, ...place, opening_monday: '08:00-17:00' },
        { id: 'SK10043', ...point, ...place, name: 'AlzaBox Senec', type: 'box' },
      ],
      '/dpd/fullbranches/service/3/country/CZ': [{ id: 'CZ1', ...point, country: 'CZ' }],
    };
    await shop.set({ 'branches.dpd_refresh': true });
    await run(branchJobs.find(({ name }) => name === 'branches.dpd'));
    const visitor = shop.visitor();
    const onMap = await visitor.get(`/api/v1/branches.json?company.id=17&bbox=17,48,18,49`);
    expect(onMap.json.map(({ id, cashOnDelivery }) => [id, cashOnDelivery]).sort()).toEqual([
      ['SK10042', true],
      ['SK10043', false],
    ]);
    await fillCart(visitor, { [yarn]: 1 }, { company: dpd });
    await visitor.post('/api/cart/shipping', { company: dpdPoint });
    const picker = await visitor.get('/nakupny-kosik/doprava/miesto?search=senec');
    expect(picker.words('main')).toMatch(/Kvety <Ruža>.*Dlhá 5/);
    const choice = { company: dpdPoint, payment: PAYMENT.cashOnDelivery };
    await visitor.post('/api/cart/shipping', { ...choice, package_location: 'SK10042' });
    const { data: reference } = (await visitor.post('/api/cart/submit', BUYER)).json;
    const placed = await shop.db('orders').where({ reference }).first();
    await step('pack', placed);
    expect(bot.packetsOf(placed)).toMatchObject([
      { fields: { service_type: '3', branch_id: 'SK10042' } },
    ]);
  });

  test('the doctor finds a wrong key, test keys, and a carrier that the account lacks', async () => {
    const cause = async () => (await examine())[0].values.cause;
    expect(await examine()).toMatchObject([{ verdict: 'ok' }]);
    bot.lacks = 'ppl';
    expect(await cause()).toMatch(/lacks this carrier.*ppl/);
    bot.isTestAccount = true;
    expect(await cause()).toContain('testing only');
    await shop.set({ 'carriers.balikobot_key': 'wrong' });
    expect(await cause()).toContain('wrong user name or password');
  });
});

describe('several parcels', () => {
  const atOthers = ({ number }) =>
    others.packets.filter(({ reference }) => reference.split('-')[0] === String(number));

  test('each has its label and number, the cash is collected once, and all must arrive', async () => {
    const placed = await order(dpd);
    await split(placed, 2);
    await step('pack', placed);
    const packets = bot.packetsOf(placed);
    const [first, second] = packets.map(({ barcode }) => barcode);
    expect(packets.map(({ fields }) => [fields.cod_price, fields.weight])).toEqual([
      [placed.total / 100, 0.1],
      [undefined, 0.1],
    ]);
    expect((await labels(placed)).bytes.toString()).toBe(`%PDF-1.4 ${first}+${second}`);
    await step('send', placed);
    const { text } = (await shop.mails()).findLast(
      ({ subject }) => subject === `Objednávka ${placed.number} je na ceste`,
    );
    expect(text).toMatch(new RegExp(`len raz.*parcel/${first}.*parcel/${second}`, 's'));

    bot.steps[first] = [1.2];
    await run(parcelsPollJob);
    const tracker = await shop.visitor().get(`/sledovanie-zasielky/${placed.reference}`);
    expect(tracker.words('main')).toMatch(
      new RegExp(`1 z 2: ${first}.*Doručená.*2 z 2: ${second}.*len raz`),
    );
    expect(await stageOf(placed)).toBe('sent');
    bot.steps[second] = [1.2];
    await run(parcelsPollJob);
    expect(await stageOf(placed)).toBe('delivered');
  });

  test('another number of parcels cancels the old packets, and cannot be set after sending', async () => {
    const placed = await order(courier);
    await step('pack', placed);
    await split(placed, 3);
    await step('pack', placed);
    await step('send', placed);
    await split(placed, 1);
    const [old, ...made] = atOthers(placed);
    expect(old.isCancelled).toBe(true);
    expect(made.map(({ fields }) => fields.CODAmount)).toEqual([25.9, undefined, undefined]);
    expect(await reload(shop, placed)).toMatchObject({
      parcel_count: 3,
      tracking_number: made.map(({ barcode }) => barcode).join(', '),
    });
  });

  test('an order does not leave while one of its packets is in doubt, nor gets that one twice', async () => {
    const placed = await order(packeta);
    await split(placed, 2);
    others.losesAnswers = true;
    await step('pack', placed);
    others.losesAnswers = false;
    await step('pack', placed);
    await step('send', placed);
    const barcodes = atOthers(placed).map(({ barcode }) => barcode);
    expect(barcodes).toHaveLength(2);
    const send = (trackingNumber) => packer.post(`${PAGE}/${placed.id}`, { trackingNumber });
    expect((await send(barcodes[0])).words('#parcel')).toContain('all 2 parcels');
    expect(await stageOf(placed)).toBe('waiting');
    await send(barcodes.join(','));
    await run(parcelsReviewJob);
    expect(await stageOf(placed)).toBe('sent');
    expect(await problems(placed)).toBe('');
  });

  test('the post’s sheet has a line for each, and the cash on the first', async () => {
    const placed = await order(post);
    await split(placed, 2);
    const $ = load((await labels(placed)).bytes.toString(), { xml: true });
    expect([$('Zasielka').length, $('CenaDobierky').length]).toEqual([2, 1]);
  });

  test('one that comes back while the other arrives is a problem, and is never presumed delivered', async () => {
    const placed = await sent(dpd, 2);
    const [first, second] = bot.packetsOf(placed).map(({ barcode }) => barcode);
    Object.assign(bot.steps, { [first]: [1.2], [second]: [2.4] });
    await run(parcelsPollJob);
    expect(await problems(placed)).toContain('only some of the parcels');
    expect((await packer.get(`${PAGE}/${placed.id}`)).words('main')).not.toContain('uncollected');
    shop.clock.advance(8 * DAY);
    await presumeDeliveries(await shop.open());
    expect(await stageOf(placed)).toBe('sent');
  });
});
