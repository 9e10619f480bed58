import { deepStrictEqual as equal, ok } from 'node:assert';
import { buffer } from 'node:stream/consumers';
import fc from 'fast-check';
import { giftCardsIn } from '../../src/common/gift-cards';
import { scale, sum } from '../../src/common/money';
import { fromThousandths } from '../../src/common/quantities';
import { writeIsdoc, writePohoda, writeUbl } from '../../src/formats/accounting';
import { describeInvoice } from '../../src/shop/accounting/describe-invoice';
import { composeCreditNote, composeInvoice } from '../../src/shop/invoices/compose';
import { draftInvoice } from '../../src/shop/invoices';
import { chooseEverything, pricePurchase, priceRefund } from '../../src/shop/pricing';
import { all, cents, parseXml, text } from './read-xml';

const RUNS = { seed: 2027, numRuns: 200 };
const RATES = { domestic: [23, 19, 5, 0], oss: [21, 12, 0], exempt: [0], none: [0] };
const DAY = '2027-03-05';
const SETTINGS = {
  ...Object.fromEntries(['street', 'town', 'zip', 'register'].map((key) => [`company.${key}`, ''])),
  'company.name': 'Klbko s.r.o.',
  'company.number': '12345678',
  'company.tax_number': '',
  'company.vat_number': 'SK2020123456',
};
const BUYER = {
  ...{ firstName: 'Jana', lastName: 'Malá', street: 'Dlhá 1', town: 'Brno', zip: '60200' },
  ...{ country: 'cz', companyName: 'Vlna', companyNumber: '', companyVat: 'CZ25123891' },
};

const FREE_SALE = {
  ...{ regime: 'domestic', currency: 'EUR', shipping: 0, isAligned: true, isPaid: true },
  goods: [{ unitPrice: 999, quantity: 2, rateIndex: 0, isDiscountable: true }],
  discount: { kind: 'percent', percent: 100 },
  returns: [[1]],
};

const price = fc.oneof(fc.nat(9), fc.nat(500_000));
const measures = fc.integer({ min: 1, max: 3000 }).map(fromThousandths);
const sales = fc.record({
  regime: fc.constantFrom('domestic', 'domestic', 'oss', 'exempt', 'none'),
  currency: fc.constantFrom('EUR', 'CZK'),
  goods: fc.array(
    fc.record({
      unitPrice: price,
      quantity: fc.oneof(fc.integer({ min: 1, max: 7 }), fc.constant(997), measures),
      rateIndex: fc.nat(3),
      isDiscountable: fc.boolean(),
      dealId: fc.constantFrom(null, null, 1, 1, 2),
    }),
    { minLength: 1, maxLength: 5 },
  ),
  shipping: fc.constantFrom(0, 1, 390),
  discount: fc.oneof(
    fc.constant(undefined),
    fc.record({ kind: fc.constantFrom('amount', 'shipping'), amount: price }),
    fc.record({ kind: fc.constant('percent'), percent: fc.constantFrom(7, 33, 100) }),
  ),
  isAligned: fc.boolean(),
  isPaid: fc.boolean(),
  giftCard: fc.constantFrom(undefined, undefined, 2500),
  returns: fc.array(fc.array(fc.oneof(fc.nat(3), measures), { maxLength: 5 }), { maxLength: 2 }),
});

function orderLines(sale) {
  const rates = RATES[sale.regime];
  const lines = sale.goods.map((line) => ({
    ...line,
    isGoods: true,
    vatRate: rates[line.rateIndex % rates.length],
  }));
  if (sale.giftCard) {
    const card = { unitPrice: sale.giftCard, quantity: 2, vatRate: null };
    lines.push({ ...card, isGoods: true, isDiscountable: false });
  }
  const priced = pricePurchase({ ...sale, lines });
  const frozen = (kind, unit_price, { quantity = 1, discount = 0, vatRate = null } = {}) => ({
    ...{ kind, name: kind, code: '', unit_price, quantity, discount, vat_rate: vatRate },
  });
  return [
    ...priced.lines.map((line) => frozen('goods', line.unitPrice, line)),
    ...priced.shippingShares.map((share) => frozen('shipping', share.amount, share)),
    ...(priced.alignment === 0 ? [] : [frozen('alignment', priced.alignment)]),
  ].map((line, id) => ({ ...line, id }));
}

/** The invoice, a credit note for each return, and one for all that is left. */
function documentsOf(sale) {
  const lines = orderLines(sale);
  const order = {
    ...{ number: 1, language: 'sk', currency: sale.currency, payment: 2, lines },
    ...{ tax_regime: sale.regime, tax_country: sale.regime === 'oss' ? 'cz' : 'sk' },
    ...{ billing_address: BUYER, delivery_address: BUYER },
  };
  const hasRate = sale.currency === 'CZK' && ['domestic', 'oss'].includes(sale.regime);
  const exchange = { exchange_rate: hasRate ? 24.335 : null, exchange_day: hasRate ? DAY : null };
  const numbered = (document, number) => ({ ...document, number, issued_on: DAY });
  const invoice = numbered(composeInvoice(draftInvoice(SETTINGS, order, DAY), exchange), 'FA1');
  const [notes, refunded] = [[], []];
  for (const choice of [
    ...sale.returns.map((quantities) => ({ quantities })),
    chooseEverything(lines),
  ]) {
    const refund = priceRefund(lines, refunded, choice);
    if (refund.lines.length === 0) continue;
    refunded.push(...refund.lines);
    const draft = {
      kind: 'credit_note',
      reason: 'refund',
      supplied_on: DAY,
      lines: refund.lines,
    };
    notes.push(numbered(composeCreditNote(draft, invoice, notes), 'DO1'));
  }
  return [invoice, ...notes];
}

const upwards = (invoice, amount) => (invoice.kind === 'invoice' ? amount : 0 - amount);

function forEachDocument(check) {
  const property = fc.asyncProperty(sales, async (sale) => {
    for (const invoice of documentsOf(sale)) await check(invoice, sale);
  });
  return fc.assert(property, { ...RUNS, examples: [[FREE_SALE]] });
}

function checkUblLine(line) {
  const quantity = text(line, 'InvoicedQuantity') ?? text(line, 'CreditedQuantity');
  const price = text(line, 'Price/PriceAmount');
  ok(price >= 0 && quantity > 0, 'BR-27');
  const worth = Math.round(price * quantity * 100) - cents(line, 'AllowanceCharge/Amount');
  equal(worth, cents(line, 'LineExtensionAmount'), 'PEPPOL-EN16931-R120');
}

function checkUblRate(invoice, subtotal, lines) {
  const [category, rate] = ['ID', 'Percent'].map((name) => text(subtotal, `TaxCategory/${name}`));
  const own = lines.filter(
    (line) =>
      text(line, 'Item/ClassifiedTaxCategory/ID') === category &&
      text(line, 'Item/ClassifiedTaxCategory/Percent') === rate,
  );
  const [net, vat] = [cents(subtotal, 'TaxableAmount'), cents(subtotal, 'TaxAmount')];
  equal(sum(own.map((line) => cents(line, 'LineExtensionAmount'))), net, 'BR-S-08');
  // VAT taken from a gross sum can be a cent away from base × rate, which the rules tolerate.
  ok(Math.abs(vat - scale(net, Number(rate ?? 0), 100)) <= (rate > 0 ? 1 : 0), 'BR-S-09, BR-CO-17');
  const cards = upwards(invoice, giftCardsIn(invoice));
  if (category === 'E') {
    ok(text(subtotal, 'TaxCategory/TaxExemptionReason'), 'BR-E-10');
    equal([net, vat, invoice.tax_regime === 'none'], [cards, 0, false], 'BR-E-08, BR-O-11');
    return;
  }
  equal(category, { none: 'O', exempt: 'K' }[invoice.tax_regime] ?? (rate > 0 ? 'S' : 'Z'));
  equal(rate === undefined, category === 'O', 'BR-O-05');
  equal(
    Boolean(text(subtotal, 'TaxCategory/TaxExemptionReason')),
    'OK'.includes(category),
    'BR-S-10, BR-O-10, BR-IC-10',
  );
  const frozen = invoice.vat_totals.find((total) => total.rate === Number(rate ?? 0));
  // A document outside VAT has one sum, which holds the gift cards too.
  const taxed = category === 'O' ? net - cards : net;
  equal([taxed, vat], [upwards(invoice, frozen?.net ?? 0), upwards(invoice, frozen?.vat ?? 0)]);
}

test('the UBL of any invoice and credit note adds up by EN 16931 to the frozen totals', async () => {
  const seen = new Set();
  await forEachDocument((invoice, sale) => {
    const xml = writeUbl(describeInvoice(invoice, sale.isPaid && invoice.kind === 'invoice'));
    const ubl = parseXml(xml);
    const lines = all(ubl, `${ubl.name}Line`);
    const [tax, taxInEuros] = all(ubl, 'TaxTotal');
    const total = (name) => cents(ubl, `LegalMonetaryTotal/${name}Amount`);
    ok(lines.length > 0, 'BR-16');
    lines.forEach(checkUblLine);
    for (const subtotal of all(tax, 'TaxSubtotal')) checkUblRate(invoice, subtotal, lines);
    equal(cents(ubl, `${ubl.name}Line/LineExtensionAmount`), total('LineExtension'), 'BR-CO-10');
    equal(
      cents(ubl, 'AllowanceCharge/Amount'),
      total('AllowanceTotal') + total('ChargeTotal'),
      'BR-CO-11, BR-CO-12',
    );
    equal(
      total('TaxExclusive'),
      total('LineExtension') - total('AllowanceTotal') + total('ChargeTotal'),
      'BR-CO-13',
    );
    equal(cents(tax, 'TaxAmount'), cents(tax, 'TaxSubtotal/TaxAmount'), 'BR-CO-14');
    equal(total('TaxInclusive'), total('TaxExclusive') + cents(tax, 'TaxAmount'), 'BR-CO-15');
    equal(
      total('Payable'),
      total('TaxInclusive') - total('Prepaid') + total('PayableRounding'),
      'BR-CO-16',
    );
    equal(total('Payable') + total('Prepaid'), upwards(invoice, invoice.total));
    equal(total('PayableRounding'), upwards(invoice, invoice.alignment));
    equal(
      taxInEuros && cents(taxInEuros, 'TaxAmount'),
      invoice.exchange_rate ? upwards(invoice, invoice.vat_eur) : undefined,
      'BR-53',
    );
    equal(xml.includes('PartyTaxScheme'), sale.regime !== 'none', 'BR-O-02, BR-IC-02');
    ok(!/<([\w:]+)[^>]*><\/\1>/.test(xml), 'PEPPOL-EN16931-R008');
    seen.add(`${ubl.name} ${sale.regime} ${sale.currency}`);
    if (invoice.total === 0) seen.add(`${ubl.name} of nothing`);
  });
  expect(seen.size).toBe(2 * 4 * 2 + 2);
});

test('the lines and rates of any ISDOC add up to the frozen totals', async () => {
  await forEachDocument((invoice) => {
    const isdoc = parseXml(writeIsdoc(describeInvoice(invoice)));
    const lines = (name) => cents(isdoc, `InvoiceLines/InvoiceLine/LineExtension${name}`);
    const total = (name) => cents(isdoc, `LegalMonetaryTotal/${name}Amount`);
    equal(lines('Amount'), total('TaxExclusive'));
    equal(cents(isdoc, 'TaxTotal/TaxSubTotal/TaxableAmount'), total('DifferenceTaxExclusive'));
    equal(lines('TaxAmount'), upwards(invoice, invoice.vat));
    equal(lines('AmountTaxInclusive') + total('PayableRounding'), total('Payable'));
    equal(total('Payable'), upwards(invoice, invoice.total));
  });
});

test('a due date is in the UBL and the ISDOC, in the order that UBL wants', () => {
  const [invoice, note] = documentsOf({ ...FREE_SALE, discount: undefined });
  const account = { ...invoice.seller, iban: 'SK3112000000198742637541' };
  const document = describeInvoice({ ...invoice, seller: account, due_on: '2027-03-19' });
  const datesOf = (xml) =>
    parseXml(xml).children.flatMap(({ name, text }) =>
      /Date$|TypeCode$/.test(name) ? `${name} ${text}` : [],
    );
  expect(datesOf(writeUbl(document))).toEqual([
    `IssueDate ${DAY}`,
    'DueDate 2027-03-19',
    'InvoiceTypeCode 380',
    `TaxPointDate ${DAY}`,
  ]);
  expect(datesOf(writeUbl(describeInvoice(note)))).toEqual([
    `IssueDate ${DAY}`,
    `TaxPointDate ${DAY}`,
    'CreditNoteTypeCode 381',
  ]);
  expect(writeIsdoc(document)).toContain('<PaymentDueDate>2027-03-19<');
});

test('a Czech business that pays no VAT is addressed by its DIČ', () => {
  const [invoice] = documentsOf(FREE_SALE);
  const buyer = { ...BUYER, companyVat: '', companyTaxNumber: 'CZ25123891' };
  expect(writeUbl(describeInvoice({ ...invoice, buyer }))).toContain('"9929">CZ25123891<');
});

test('the items of any Pohoda document add up to the frozen totals, with their sign', async () => {
  const rateNames = new Map([
    [23, 'high'],
    [5, 'third'],
  ]);
  await forEachDocument(async (invoice) => {
    const batches = [[{ document: describeInvoice(invoice), rateNames }]];
    const bytes = await buffer(writePohoda({ id: 'a', companyNumber: '' }, batches));
    const [pohoda] = all(parseXml(bytes.toString('latin1')), 'dataPackItem/invoice');
    const side = invoice.currency === 'EUR' ? 'homeCurrency' : 'foreignCurrency';
    const summed = (...names) =>
      sum(names.map((name) => cents(pohoda, `invoiceSummary/${side}/${name}`)));
    const items = all(pohoda, 'invoiceDetail/invoiceItem');
    const worth = items.map((item) =>
      Math.round(text(item, 'quantity') * text(item, `${side}/unitPrice`) * 100),
    );
    equal(sum(worth) + summed('round/priceRound'), invoice.total);
    equal(cents(pohoda, `invoiceDetail/invoiceItem/${side}/priceVAT`), invoice.vat);
    const homeSums = ['priceNone', 'priceLowSum', 'priceHighSum', 'price3Sum', 'round/priceRound'];
    equal(side === 'homeCurrency' ? summed(...homeSums) : summed('priceSum'), invoice.total);
  });
});
