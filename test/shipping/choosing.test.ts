import { startFakeService } from '../support/fake-service';
import { BUYER, IBAN, fillCart } from '../support/orders';
import { addProduct } from '../support/products';
import { useShop } from '../support/shop';
import { glsPoint, importList, packetaPoint } from './feeds';

const STEP_2 = '/nakupny-kosik/doprava';
const PLAIN_PAGE = `${STEP_2}/miesto`;
const settings = { 'bank.iban': IBAN };

async function shopperWith(shop, choices, grams = 500) {
  const visitor = shop.visitor();
  await fillCart(
    visitor,
    { [await addProduct(shop, { fields: { weight_grams: grams } })]: 1 },
    choices,
  );
  return visitor;
}

const choose = (visitor, choice) => visitor.post('/api/cart/shipping', choice);
const submit = (visitor) => visitor.post('/api/cart/submit', BUYER);

async function orderedPoint(shop, visitor) {
  expect((await submit(visitor)).status).toBe(200);
  return (await shop.db('orders').orderBy('id', 'desc').first()).pickup_point;
}

describe('the shop’s own lists', () => {
  const shop = useShop({ settings });
  beforeAll(async () => {
    await importList(shop, [
      packetaPoint(1),
      packetaPoint(2, { name: 'Z-BOX <b>', type: 'zbox', codAllowed: '0', maxWeight: '2' }),
      packetaPoint(3, { displayFrontend: '0' }),
      packetaPoint(4, { country: 'cz' }),
    ]);
    await importList(shop, { items: [glsPoint(1)] });
  });

  test('an order without a point is refused, also after a change of carrier', async () => {
    const visitor = await shopperWith(shop, { company: 10 });
    expect((await submit(visitor)).json.code).toBe('shipping_required');
    await choose(visitor, { package_location: 1 });
    expect((await choose(visitor, { company: 14 })).json.package_location).toBeNull();
    expect((await submit(visitor)).json.code).toBe('shipping_required');
    expect((await visitor.post('/nakupny-kosik/objednavka', BUYER)).path).toBe(STEP_2);
  });

  test('cash on delivery is neither offered nor accepted at a locker that cannot take it', async () => {
    const visitor = await shopperWith(shop, { company: 10, payment: 1 });
    await choose(visitor, { package_location: 2 });
    const page = await visitor.get(STEP_2);
    expect([page.$('#payment-1').length, page.$('#payment-2').length]).toEqual([0, 1]);
    const { json } = await visitor.get('/api/cart/shipping');
    const pairs = Object.values(json)
      .flat()
      .filter((each) => each?.company === 10);
    expect(pairs.map((pair) => pair.payment)).toEqual([2]);
    expect((await choose(visitor, { payment: 1 })).status).toBe(422);
    expect((await submit(visitor)).status).toBe(422);
  });

  test.each(['gls:1', '1'])(
    '%s names the GLS point, and the order keeps the carrier’s id',
    async (id) => {
      const visitor = await shopperWith(shop, { company: 14 });
      await choose(visitor, { package_location: id });
      expect(await orderedPoint(shop, visitor)).toMatchObject({ code: '1', name: 'GLS Trafika 1' });
    },
  );

  test('a small, closed, foreign or other carrier’s point is neither offered nor accepted', async () => {
    const visitor = await shopperWith(shop, { company: 10 }, 3000);
    const { $ } = await visitor.get(PLAIN_PAGE);
    expect(
      $('button[name=package_location]')
        .toArray()
        .map((each) => each.attribs.value),
    ).toEqual(['1']);
    for (const id of ['2', '3', '4', 'gls:1'])
      expect((await choose(visitor, { package_location: id })).status).toBe(422);
  });

  test('without scripts, going on leads to a search, and step 2 then shows the point', async () => {
    const visitor = await shopperWith(shop, { company: 0 });
    const plain = await visitor.submit(await visitor.get(STEP_2), '#shipping', {
      company: 10,
      proceed: 1,
    });
    expect(plain.path).toBe(PLAIN_PAGE);
    expect(
      (await visitor.submit(plain, '#point-search', { search: 'Atlantída' })).words(),
    ).toContain('Nenašli sme');
    const results = await visitor.submit(plain, '#point-search', { search: 'box' });
    const refused = await visitor.submit(results, '#points', { package_location: 3 });
    expect([refused.status, refused.$('#point-search').val()]).toEqual([422, 'box']);
    const step = await visitor.submit(results, '#points', { package_location: 2 });
    expect(step.words('.chosen-point')).toMatch(
      /Z-BOX <b>.*Školská 5, 010 01 Žilina.*Zmeniť miesto/,
    );
    expect((await visitor.submit(step, '#shipping', { payment: 2, proceed: 1 })).path).toBe(
      '/nakupny-kosik/objednavka',
    );
  });
});

describe('an outside pickup service', () => {
  const point = {
    id: 55,
    name: 'Kvety Nitra',
    place: 'Kvety',
    active: true,
    address: { latitude: 48.3, longitude: 18.1 },
  };
  const answers = {
    '/api/v1/branches.json': [point],
    '/api/v1/branches/55.json': point,
    '/api/v1/branches/56.json': { ...point, id: 56, active: false },
    '/api/v1/branches/57.json': { ...point, id: 57, company: { id: 4 } },
  };
  let service;
  const shop = useShop(async () => {
    service = await startFakeService(
      ({ url }) => answers[url.pathname] && { body: answers[url.pathname] },
    );
    return { settings, env: { PACK_SERVICE_URL: service.url } };
  });
  afterAll(() => service.stop());
  afterEach(() => void (service.isDown = false));

  test('its point is verified, and can be ordered even if the service then goes down', async () => {
    const visitor = await shopperWith(shop, { company: 10 });
    const policy = (await visitor.get(STEP_2)).headers.get('content-security-policy');
    expect(policy).toContain(`connect-src 'self' ${service.url}`);
    for (const id of [56, 57, 58])
      expect((await choose(visitor, { package_location: id })).status).toBe(422);
    const plain = await visitor.get(PLAIN_PAGE);
    expect(plain.words('#points')).toContain('Kvety Nitra');
    await visitor.submit(plain, '#points', { package_location: 55 });
    service.isDown = true;
    expect(await orderedPoint(shop, visitor)).toMatchObject({
      code: '55',
      name: 'Kvety Nitra',
      country: 'sk',
    });
  });

  test('while it is down, the shopper is told so', async () => {
    const visitor = await shopperWith(shop, { company: 10 });
    service.isDown = true;
    expect(
      (await choose(visitor, { package_location: 55 })).json.fields.package_location,
    ).toContain('nedostupný');
    expect((await visitor.get(PLAIN_PAGE)).words()).toContain('nedostupný');
  });
});
