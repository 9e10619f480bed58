import sharp from 'sharp';
import { storeImage } from '../../src/platform/images';
import { dispatchOrder } from '../../src/shop/order-life';
import { purchasePdf } from '../../src/shop/documents';
import { listInvoices, saveExchangeRate } from '../../src/shop/invoices';
import { signedIn } from '../support/accounts';
import { IBAN, buy } from '../support/orders';
import { addProduct } from '../support/products';
import { useShop } from '../support/shop';
import { pay, refundPiece } from './order-steps';
import { readPdf } from './read-pdf';

const shop = useShop({
  settings: {
    'bank.iban': IBAN,
    'company.name': 'Klbko, s. r. o.',
    'company.street': 'Štúrova 5',
    'company.zip': '81102',
    'company.town': 'Bratislava',
    'company.number': '12345678',
    'company.tax_number': '2020123456',
    'company.vat_number': 'SK2020123456',
    'company.register': 'Obchodný register Mestského súdu Bratislava III, vložka 1/B',
  },
});
let yarn;
let book;

beforeAll(async () => {
  yarn = await addProduct(shop, { name: 'Priadza Ľubica ťažká', price: 12.3 });
  book = await addProduct(shop, { name: 'Kniha', price: 21, fields: { vat_class: 'books' } });
  await saveExchangeRate(await shop.open(), { day: '2026-03-09', rate: 24.5 });
});
afterEach(() => shop.set({ 'vat.payer': true, 'vat.oss': false }));

async function wordsAt(path) {
  const answer = await shop.visitor().get(path);
  expect([answer.status, answer.headers.get('content-type')]).toEqual([200, 'application/pdf']);
  return (await readPdf(answer.bytes)).join(' ');
}

async function lastNumber(order) {
  return (await listInvoices(await shop.open(), [order.id])).at(-1).number;
}

async function lastDocument(order) {
  return wordsAt(`/sledovanie-zasielky/${order.reference}/faktury/${await lastNumber(order)}`);
}

async function paidOrder(items, choices = {}) {
  return pay(shop, await buy(shop, items, { payment: 2, ...choices }));
}

function expectAll(words, phrases) {
  expect(phrases.filter((phrase) => !words.includes(phrase)).map((each) => [each, words])).toEqual(
    [],
  );
}

test("a VAT payer's invoice has both parties, the dates, net prices and each rate's tax", async () => {
  const form = { invoiceName: 'Škôlka Včielka', invoiceNumber: '87654321' };
  const order = await paidOrder({ [yarn]: 4, [book]: 1 }, { form });
  const words = await lastDocument(order);
  expectAll(words, [
    `Faktúra ${await lastNumber(order)} Daňový doklad`,
    'Klbko, s. r. o. Štúrova 5 811 02 Bratislava',
    'IČO: 12345678 DIČ: 2020123456 IČ DPH: SK2020123456',
    'Škôlka Včielka',
    'IČO: 87654321',
    'Dátum vyhotovenia 10.03.2026 Dátum dodania alebo platby 10.03.2026',
    '4 10,00 € 23 % 12,30 € 49,20 €',
    '23 % 40,00 € 9,20 € 49,20 €',
    '5 % 20,00 € 1,00 € 21,00 €',
    'Celkom 70,20 €',
    'vložka 1/B',
    'Uhradené',
  ]);
  expect(words).not.toContain('PAY by square');
});

test('a credit note names its invoice, the reason, and the differences', async () => {
  const order = await paidOrder({ [yarn]: 2 });
  const invoice = await lastNumber(order);
  await refundPiece(shop, order);
  expectAll(await lastDocument(order), [
    'Opravný daňový doklad',
    `K faktúre ${invoice}`,
    'Vrátenie tovaru alebo platby',
    '23 % -10,00 € -2,30 € -12,30 €',
    'Celkom -12,30 €',
  ]);
});

test("a non-payer's invoice says so, and shows no tax", async () => {
  await shop.set({ 'vat.payer': false });
  const words = await lastDocument(await paidOrder({ [yarn]: 1 }));
  expect(words).toContain('Dodávateľ nie je platiteľom DPH.');
  expect(words).not.toMatch(/%|Základ dane|Daňový doklad/);
});

test('under OSS a Czech invoice has Czech VAT, in euros too, with the rate', async () => {
  await shop.set({ 'vat.oss': true });
  const order = await paidOrder({ [yarn]: 5 }, { prefix: '/cs' });
  expectAll(await lastDocument(order), [
    'Faktura',
    '21 % 1 272,73 Kč 267,27 Kč 10,91 €',
    'režimu OSS',
    'kurzem ECB ze dne 09.03.2026: 1 EUR = 24,500 CZK',
  ]);
});

test("an exempt supply names the provision and the buyer's VAT number", async () => {
  const order = await buy(shop, { [yarn]: 5 }, { prefix: '/cs', payment: 2 });
  const proof = JSON.stringify({ vatNumber: 'CZ12345678' });
  await shop
    .db('orders')
    .where({ id: order.id })
    .update({ tax_regime: 'exempt', vat_proof: proof });
  await pay(shop, order);
  const words = await lastDocument(order);
  expectAll(words, ['osvobozeno od daně podle § 43', 'DIČ: CZ12345678', 'Základ daně 1 540,00 Kč']);
  expect(words).not.toContain('%');
});

test('an unpaid invoice has the QR code, unless the courier collects the money', async () => {
  const onAccount = await buy(shop, { [yarn]: 1 }, { payment: 2, prefix: '/hu' });
  const cash = await buy(shop, { [yarn]: 1 }, { prefix: '/ro' });
  for (const { id } of [onAccount, cash]) {
    await dispatchOrder(await shop.open(), id, { allowUnpaid: true });
  }
  expectAll(await lastDocument(onAccount), ['Számla', 'Vevő'.toUpperCase(), 'PAY by square']);
  expect(await lastDocument(cash)).not.toMatch(/PAY by square|Achitată/);
});

test("the purchase's PDF keeps the buyer's note as text, and asks for what is open", async () => {
  const form = { userNote: 'Zvoniť (2×) \\ <b>prosím</b> 🧶' };
  const order = await buy(shop, { [yarn]: 2, [book]: 1 }, { payment: 2, form });
  await pay(shop, order, 1000);
  expectAll(await wordsAt(`/pdf/${order.reference}`), [
    `Objednávka ${order.number} Nie je daňový doklad`,
    'Zvoniť (2×) \\ <b>prosím</b>',
    'Celkom 49,50 €',
    'Suma na úhradu 39,50 €',
  ]);
  expect((await shop.visitor().get(`/pdf/${order.number}`)).status).toBe(404);
});

test('200 long lines run over pages, each with its head and number, under a logo', async () => {
  const blank = { width: 300, height: 100, channels: 3, background: 'teal' } as const;
  const picture = await sharp({ create: blank }).png().toBuffer();
  await shop.set({ 'shop.logo': await storeImage(shop.platform.files, picture) });
  const order = await buy(shop, { [yarn]: 1 }, { payment: 2 });
  const lines = Array.from({ length: 200 }, (_, index) => ({
    ...order.lines[0],
    name: `#${index}# ${'Ručne farbená priadza '.repeat(index % 7)}${'W'.repeat(index % 90)}`,
  }));
  const { body } = await purchasePdf(await shop.open(), { ...order, lines });
  const pages = await readPdf(body);
  expect(pages.join().match(/#\d+#/g)).toEqual(lines.map((_, index) => `#${index}#`));
  for (const [index, page] of pages.entries()) {
    expect(page).toContain(`${index + 1}/${pages.length}`);
    if (page.includes('#')) expect(page).toContain('Položka Množstvo');
  }
});

test("an invoice opens for its owner, the admin and the order's link, and for no other", async () => {
  const owner = await signedIn(shop);
  const order = await paidOrder({ [yarn]: 1 }, { visitor: owner });
  const other = await buy(shop, { [yarn]: 1 });
  const path = `/faktury/${await lastNumber(order)}`;
  const statusFor = async (visitor, prefix = '/moje') =>
    (await visitor.get(prefix + path, { follow: false })).status;
  expect(await statusFor(owner)).toBe(200);
  expect(await statusFor(await signedIn(shop, { roles: ['ROLE_ADMIN'] }))).toBe(200);
  expect(await statusFor(await signedIn(shop))).toBe(404);
  expect(await statusFor(await signedIn(shop, { roles: ['ROLE_PACKER'] }))).toBe(404);
  expect(await statusFor(shop.visitor())).toBe(303);
  expect(await statusFor(shop.visitor(), `/sledovanie-zasielky/${other.reference}`)).toBe(404);
  expect((await owner.get('/moje/faktury/%00')).status).toBeLessThan(500);
});
