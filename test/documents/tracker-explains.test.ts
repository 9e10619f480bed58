import { COMPANY } from '../../src/common/delivery';
import { cancelOrder } from '../../src/shop/order-life';
import { loadGuidePaths } from '../../src/shop/guides';
import { listInvoices } from '../../src/shop/invoices';
import { buyParcel } from '../admin/dispatch/orders';
import { addGuide, addGuideCategory } from '../guides/fixtures';
import { IBAN, buy, fillCart } from '../support/orders';
import { addProduct } from '../support/products';
import { useShop } from '../support/shop';
import { pay } from './order-steps';
import { readPdf } from './read-pdf';

const shop = useShop({ settings: { 'bank.iban': IBAN } });
let yarn;
beforeAll(async () => {
  yarn = await addProduct(shop, { price: 14.23 });
});

const open = (path) => shop.visitor().get(path);
const track = (order) => open(`/sledovanie-zasielky/${order.reference}`);

test('18.13 rounded to 18.15 is 14.74 without VAT, wherever it is shown, as on the invoice', async () => {
  const visitor = shop.visitor();
  await fillCart(visitor, { [yarn]: 1 }, { payment: 2 });
  const net = /Bez DPH:?\s*14,74/;
  expect((await visitor.get('/nakupny-kosik/objednavka')).words()).toMatch(net);
  const order = await buy(shop, {}, { visitor, payment: 2, form: { email: 'netto@buyer.test' } });
  await pay(shop, order);
  const [invoice] = await listInvoices(await shop.open(), [order.id]);
  expect(invoice).toMatchObject({ total: 1815, vat_totals: [{ net: 1474 }] });
  expect((await track(order)).words()).toMatch(net);
  expect((await open(`/api/purchase/${order.reference}`)).json.total_without_vat).toBe(14.74);
  expect((await readPdf((await open(`/pdf/${order.reference}`)).bytes)).join(' ')).toMatch(net);
  expect((await shop.mails('netto@buyer.test'))[0].text).toMatch(net);
});

test('a pickup order names its point, and the home address only as the billing one', async () => {
  const order = await buyParcel(shop, { [yarn]: 1 }, { company: COMPANY.packeta, payment: 2 });
  await pay(shop, order);
  const details = (await track(order)).words('.order-details');
  expect(details).toContain('Trafika Dlhá 5');
  expect(details.match(/Hlavná 12/g)).toHaveLength(1);
  const [invoice] = await listInvoices(await shop.open(), [order.id]);
  expect(invoice.delivery_address).toMatchObject({ companyName: 'Trafika', street: 'Dlhá 5' });
  const home = await buy(shop, { [yarn]: 1 });
  expect((await track(home)).words('.order-details').match(/Hlavná 12/g)).toHaveLength(2);
});

test('an order that is paid after its cancellation says so on every visit', async () => {
  const order = await buy(shop, { [yarn]: 1 }, { payment: 2 });
  await cancelOrder(await shop.open(), order.id);
  expect((await track(order)).$('main .alert')).toHaveLength(0);
  await pay(shop, order);
  expect((await track(order)).words('main .alert')).toContain(
    'Vaša platba 18,15 € prišla až po zrušení objednávky',
  );
});

test('a guest who bought a guide is led from its page to the order, and others to the finder', async () => {
  const product = await addProduct(shop, { fields: { type: 'attachment' } });
  const id = await addGuide(shop, await addGuideCategory(shop, 'Pletenie'), 'Čiapka', {
    fields: { obtain_mode: 'purchase', product_id: product },
    body: 'Tajný postup',
  });
  const { sk: path } = await loadGuidePaths(await shop.open(), id);
  const visitor = shop.visitor();
  const order = await buy(
    shop,
    { [product]: 1 },
    { visitor, company: null, payment: 2, form: { consentDigital: 1 } },
  );
  const tracker = `/sledovanie-zasielky/${order.reference}`;
  const linkOf = async (reader) => (await reader.get(path)).$('#odomknut a').attr('href');
  expect(await linkOf(visitor)).toBe(tracker);
  await pay(shop, order);
  expect((await visitor.get(path)).$('#odomknut form')).toHaveLength(0);
  expect((await visitor.get(await linkOf(visitor))).words()).toContain('Tajný postup');
  expect(await linkOf(shop.visitor())).toBe('/sledovanie-zasielky');
});
