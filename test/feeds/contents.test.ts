import { DAY } from '../../src/common/dates';
import { ensureAttributeValue } from '../../src/shop/catalog';
import { FEEDS } from '../../src/shop/feeds';
import { loadFeedItemIds } from '../../src/shop/feeds/item-ids';
import { load } from '../imports/files';
import { setPrice } from '../support/products';
import { START, startShop, useShop } from '../support/shop';
import { addListed, itemsOf, picture, publish, rebuilt } from './feeds';

const shop = useShop({ settings: { 'vat.payer': true } });
const ODD_NAME = 'Ihlice <b>"5 & 6"</b> ]]>';
let yarn, red, blue, reduced, heavy, soldOut, download;

beforeAll(async () => {
  const value = async (name, text) => ensureAttributeValue(await shop.open(), name, text);
  const colour = { sk: 'Farba', cs: 'Barva' };
  yarn = await addListed(shop, {
    texts: {
      sk: { name: 'Merino', description: '<p>Jemná <b>vlna</b></p><p>z Álp</p>' },
      cs: { name: 'Merino', description: 'Jemná vlna z Alp' },
    },
    fields: { manufacturer: 'Vlnap' },
    attributeValueIds: [await value({ sk: 'Návin' }, { sk: '100 m' })],
  });
  const variant = async (name, price, colourName, fields, more = {}) =>
    addListed(shop, {
      ...{ name, price, description: '', category: undefined, pictures: [], ...more },
      fields: { parent_id: yarn, type: 'variant', ...fields },
      attributeValueIds: [await value(colour, colourName)],
    });
  red = await variant(
    'Merino červená',
    4.9,
    { sk: 'červená', cs: 'rudá' },
    { ean: '4006381333931', unit: 'kg', unit_amount: 0.05 },
    { stock: 7, pictures: [picture('red')] },
  );
  blue = await variant(
    'Merino modrá',
    5.2,
    { sk: 'modrá' },
    { ean: '4006381333932', lead_days: 3 },
  );
  await setPrice(shop, red, 129, 'CZK');
  await setPrice(shop, red, 3, 'EUR', 'wholesale');
  reduced = await addListed(shop, { name: ODD_NAME, price: 70 });
  for (const price of [90, 60]) await setPrice(shop, reduced, price);
  heavy = await addListed(shop, { name: 'Stav', fields: { weight_grams: 35_000 } });
  soldOut = await addListed(shop, { name: 'Vreteno', stock: 0 });
  download = await addListed(shop, { name: 'Návod', fields: { type: 'attachment' } });
  await publish(shop, ...FEEDS.map(({ name }) => name));
});

afterEach(() => shop.clock.set(new Date(START).toISOString()));

test('Heureka gets each variant as an item of a group, with what it takes from its parent', async () => {
  const items = await itemsOf(shop, 'heureka-sk');
  expect(Object.keys(items).map(Number)).toEqual([red, blue, reduced, heavy, download]);
  const item = items[red];
  expect(item('ITEMGROUP_ID, PRODUCTNAME, DESCRIPTION, PRICE_VAT, MANUFACTURER, EAN, VAT')).toEqual(
    [
      ...[
        String(yarn),
        'Merino červená',
        'Jemná vlna z Álp',
        '4.90',
        'Vlnap',
        '4006381333931',
        '23',
      ],
    ],
  );
  expect(item('IMGURL, IMGURL_ALTERNATIVE')).toEqual(
    ['red', 'a'].map((name) => `${shop.url}/data/image/1280/${name}.webp`),
  );
  expect(item('PARAM > *')).toEqual(['Farba', 'červená', 'Návin', '100 m']);
  expect(item('CATEGORYTEXT')).toEqual(['Heureka.sk | Vlna | Priadze']);
  expect(items[blue]('DELIVERY_DATE')).toEqual(['3']);
  expect(items[reduced]('PRODUCTNAME')).toEqual([ODD_NAME]);
});

test('an EAN with a wrong check digit is not sent', async () => {
  expect((await itemsOf(shop, 'heureka-sk'))[blue]('EAN')).toEqual([]);
  expect((await itemsOf(shop, 'google-sk'))[blue]('gtin, identifier_exists')).toEqual(['no']);
});

test.each(['heureka-sk', 'heureka-cz', 'zbozi'])(
  'every price in %s is the one on the page that the item links to',
  async (name) => {
    const items = Object.values(await itemsOf(shop, name));
    expect(items).toHaveLength(5);
    for (const item of items) {
      const page = await shop.visitor().get(item('URL')[0], { follow: false });
      const [, price] = /"@type":"Offer","price":([\d.]+)/.exec(page.text);
      expect(Number(item('PRICE_VAT'))).toBe(Number(price));
    }
  },
);

test('Czech feeds have Czech texts, crowns and only the carriers that go abroad', async () => {
  const item = (await itemsOf(shop, 'heureka-cz'))[red];
  expect(item('DESCRIPTION, PRICE_VAT')).toEqual(['Jemná vlna z Alp', '129.00']);
  expect(item('PARAM > *')).toEqual(['Barva', 'rudá', 'Návin', '100 m']);
  expect(item('DELIVERY > *')).toEqual(['GLS', '119.00', '159.00']);
});

test('delivery costs what a cart of one piece would pay', async () => {
  const items = await itemsOf(shop, 'heureka-sk');
  const post = ['SLOVENSKA_POSTA', '3.90', '4.90'];
  expect(items[red]('DELIVERY > *')).toEqual([...post, 'GLS', '4.90', '5.90']);
  expect(items[reduced]('DELIVERY_PRICE')).toEqual(['0.00', '0.00']);
  expect(items[heavy]('DELIVERY_ID')).toEqual(['GLS']);
  expect(items[download]('DELIVERY > *')).toEqual(['ONLINE', '0.00']);
});

test('a reduction is measured from the lowest price of 30 days, and only while announced', async () => {
  const prices = async () => (await itemsOf(shop, 'google-sk'))[reduced]('> price, sale_price');
  expect(await prices()).toEqual(['70.00 EUR', '60.00 EUR']);
  const { settings } = await shop.open();
  const before = (await itemsOf(shop, 'zbozi'))[reduced]('PRICE_BEFORE_DISCOUNT');
  expect(Number(before)).toBe(Math.round(70 * settings['prices.czk_rate']));
  shop.clock.advance(settings['prices.reduction_days'] * DAY);
  expect(await prices()).toEqual(['60.00 EUR']);
});

test('Google gets sold-out goods too, with colours, unit prices and days of delivery', async () => {
  const items = await itemsOf(shop, 'google-cz');
  expect(items[soldOut]('availability')).toEqual(['out_of_stock']);
  expect(items[red]('item_group_id, availability, > price, gtin, color')).toEqual([
    ...[String(yarn), 'in_stock', '129.00 CZK', '4006381333931', 'rudá'],
  ]);
  expect(items[red]('unit_pricing_measure, unit_pricing_base_measure')).toEqual(['50 g', '1 kg']);
  expect(items[blue]('shipping > *')).toEqual([
    'CZ',
    'Kurýr GLS',
    '119.00 CZK',
    '3',
    '4',
    '2',
    '2',
  ]);
});

test('the availability feed tells the stock, and when an order placed by noon arrives', async () => {
  const items = await itemsOf(shop, 'heureka-sk-availability');
  expect(Object.keys(items).map(Number)).toEqual([red, blue, reduced, heavy]);
  expect(items[red]('*')).toEqual(['7', '2026-03-11 18:00']);
  expect(items[blue]('[orderDeadline="2026-03-10 12:00"]')).toEqual(['2026-03-16 18:00']);
  shop.clock.set('2026-03-13T12:00:00Z');
  const friday = await itemsOf(shop, 'heureka-sk-availability');
  expect(friday[red]('[orderDeadline="2026-03-16 12:00"]')).toEqual(['2026-03-17 18:00']);
});

test('our Heureka and Google feeds import into another shop with the same ids and prices', async () => {
  const other = await startShop();
  const pricesIn = async (currency) => {
    const rows = await other.db('products').join('product_prices', 'product_id', 'id');
    const own = rows.filter((row) => row.currency === currency && row.feed_item_id);
    return Object.fromEntries(own.map((row) => [row.feed_item_id, row.amount]));
  };
  const read = async (name, options = {}) =>
    expect(
      await load(other, await rebuilt(shop, name), { images: false, ...options }),
    ).toMatchObject({ errors: [] });
  try {
    const euros = { [red]: 490, [blue]: 520, [reduced]: 6000, [heavy]: 1000, [download]: 1000 };
    await read('heureka-sk');
    expect(await pricesIn('EUR')).toEqual(euros);
    await read('google-sk');
    expect(await pricesIn('EUR')).toEqual({ ...euros, [soldOut]: 1000 });
    await read('heureka-cz', { currency: 'CZK' });
    const crowns = await pricesIn('CZK');
    expect(crowns[red]).toBe(12_900);
    await read('google-cz');
    expect(await pricesIn('CZK')).toEqual({ ...crowns, [soldOut]: crowns[heavy] });
  } finally {
    await other.stop();
  }
});

test('an old id is kept where the site takes it, and no two items ever share an id', async () => {
  const withId = (id) => addListed(shop, { fields: { feed_item_id: id } });
  const ids = [await withId('OLD-7'), await withId('OLD-7'), await withId('40237/XL')];
  ids.push(await withId(String(heavy)), heavy);
  const expected = ['OLD-7', String(ids[1]), String(ids[2]), String(heavy), `jarmok-${heavy}`];
  const items = await itemsOf(shop, 'heureka-sk');
  const linked = expected.map((id) => Number(/\/p\/(\d+)/.exec(items[id]('URL'))[1]));
  expect(linked).toEqual(ids);
  const inOrders = await loadFeedItemIds(await shop.open(), 'heureka_sk', ids);
  expect(ids.map((id) => inOrders.get(id))).toEqual(expected);
  expect(Object.keys(await itemsOf(shop, 'google-sk'))).toContain('40237/XL');
});
