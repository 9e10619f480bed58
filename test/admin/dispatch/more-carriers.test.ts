import { COMPANY, PAYMENT } from '../../../src/common/delivery';
import { translator } from '../../../src/platform/translations';
import { CARRIER_CHECKS } from '../../../src/shop/doctor/carriers';
import { loadCarrierCodes } from '../../../src/shop/feeds/carriers';
import { cancelOrder, recordPayment } from '../../../src/shop/order-life';
import { parcelsPollJob, parcelsReviewJob } from '../../../src/shop/parcels';
import { branchJobs, listDeliveryOptions } from '../../../src/shop/shipping';
import { REFUSED_NAME } from '../../support/carriers';
import { BUYER, fillCart, reload } from '../../support/orders';
import { PAGE, useBalikobotShop } from './balikobot-shop';

const { packetaHome, dpd, dpdPoint, sps, ppl, czechPost } = COMPANY;
const CZECH = { prefix: '/cs', form: { zip: '602 00', town: 'Brno', phone: '+420601123456' } };

const { shop, started, order, step, labels, problems, stageOf, stagesAtBot, run, sent } =
  useBalikobotShop();
let bot, others, packer, yarn;

beforeAll(() => void ({ bot, others, packer, yarn } = started()));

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
