import { readFileSync } from 'node:fs';
import { decode } from 'bysquare/pay';
import fc from 'fast-check';
import { trackingUrl } from '../../src/shop/dispatch/carriers';
import { paymentQrText, qrPng, qrSvg } from '../../src/formats/qr';
import { describeWithSamples, samplePath } from '../support/samples';
import { readQr } from './read-qr';

const EUROS = {
  iban: 'SK3112000000198742637541',
  swift: 'TATRSKBX',
  amount: 123405,
  currency: 'EUR',
  symbol: '2026000017',
  recipient: 'Ľúbivé klbká, s. r. o.',
  note: 'Objednávka 2026000017',
} as const;

const CROWNS = {
  ...EUROS,
  iban: 'CZ6508000000192000145399',
  swift: 'GIBACZPX',
  currency: 'CZK',
} as const;

function platbaFields(text) {
  const pairs = text.split('*').slice(2);
  return Object.fromEntries(pairs.map((pair) => pair.split(/:(.*)/, 2)));
}

describe.each([
  ['PNG', qrPng],
  ['SVG', qrSvg],
])('a QR code as %s', (_name, draw) => {
  test('in euros reads back as PAY by square with the IBAN, amount and symbol', async () => {
    const text = await readQr(await draw(await paymentQrText(EUROS)));
    expect(decode(text).payments).toMatchObject([
      {
        amount: 1234.05,
        currencyCode: 'EUR',
        variableSymbol: '2026000017',
        bankAccounts: [{ iban: EUROS.iban, bic: 'TATRSKBX' }],
        beneficiary: { name: 'Lubive klbka, s. r. o.' },
      },
    ]);
  });

  test('in crowns reads back as QR Platba with the IBAN, amount and symbol', async () => {
    expect(await readQr(await draw(await paymentQrText(CROWNS)))).toBe(
      'SPD*1.0*ACC:CZ6508000000192000145399+GIBACZPX*AM:1234.05*CC:CZK' +
        '*MSG:OBJEDNAVKA 2026000017*RN:LUBIVE KLBKA, S. R. O.*X-VS:2026000017',
    );
  });
});

test('PAY by square is written as version 1.0.0, with the payee and the BIC of the IBAN’s bank', async () => {
  const text = await paymentQrText({ ...EUROS, iban: 'SK5911000000002610001237', swift: '' });
  expect(text).toMatch(/^000/);
  expect(decode(text).payments).toMatchObject([
    { bankAccounts: [{ bic: 'TATRSKBX' }], beneficiary: { name: 'Lubive klbka, s. r. o.' } },
  ]);
});

test('no amount loses a cent, and no name can change another field', async () => {
  const names = fc.oneof(fc.string({ unit: 'binary' }), fc.constant('a*AM:1.00\t9\t'));
  const property = fc.asyncProperty(fc.integer({ min: 1, max: 999_999_999 }), names, check);
  async function check(amount, name) {
    const changes = { amount, recipient: name, note: name };
    const [euros] = decode(await paymentQrText({ ...EUROS, ...changes })).payments;
    expect(euros).toMatchObject({ amount: amount / 100, bankAccounts: [{ iban: EUROS.iban }] });
    const crowns = platbaFields(await paymentQrText({ ...CROWNS, ...changes }));
    expect(Number(crowns.AM.replace('.', ''))).toBe(amount);
  }
  await fc.assert(property, { seed: 4, numRuns: 40 });
});

test('a symbol that banks refuse, or nothing to pay, makes no code', async () => {
  await expect(paymentQrText({ ...EUROS, symbol: 'A17' })).rejects.toThrow('ten digits');
  await expect(paymentQrText({ ...EUROS, symbol: '12345678901' })).rejects.toThrow('ten digits');
  await expect(paymentQrText({ ...CROWNS, amount: 0 })).rejects.toThrow('above zero');
});

test.each([
  [10, 'cz', 'Z 123 4567', 'https://tracking.packeta.com/cs/?id=Z1234567'],
  [14, 'sk', '9&x=1', 'https://gls-group.eu/SK/sk/sledovanie-zasielok?match=9%26x%3D1'],
  [0, 'sk', 'RR1SK', 'https://www.posta.sk/sledovanie-zasielok#parcel=RR1SK'],
  [0, 'sk', '', undefined],
  [2, 'sk', '123', undefined],
] as const)('a parcel of company %i to %s, "%s", is tracked at %s', (company, country, n, url) => {
  expect(trackingUrl({ company, delivery_address: { country } }, n)).toBe(url);
});

describeWithSamples("other programs' codes", () => {
  const read = (name) => JSON.parse(readFileSync(samplePath(`qr-payments/${name}.json`), 'utf8'));

  test('PAY by square: our code for the same payment says what theirs says', async () => {
    const vectors = [...read('pay-by-square-bysquare'), ...read('pay-by-square-matusf')];
    for (const { qr, fields } of vectors) {
      const [amount, , , symbol] = fields.slice(3);
      const [iban, swift] = fields.slice(12);
      const ours = {
        ...EUROS,
        iban,
        swift,
        amount: Math.round(amount * 100),
        symbol: symbol || '1',
      };
      const [theirs] = decode(qr).payments;
      expect(decode(await paymentQrText(ours)).payments[0]).toMatchObject({
        amount: theirs.amount,
        bankAccounts: theirs.bankAccounts,
        variableSymbol: theirs.variableSymbol ?? '1',
      });
    }
  });

  test('QR Platba: every field that we write is written as they write it', async () => {
    for (const { fields } of read('spayd')) {
      const [iban, swift = ''] = fields.ACC.split('+');
      const text = await paymentQrText({
        ...CROWNS,
        iban,
        swift,
        amount: Math.round(fields.AM * 100),
        symbol: fields['X-VS'],
        note: fields.MSG,
        recipient: fields.RN ?? '',
      });
      expect(fields).toMatchObject(platbaFields(text));
    }
  });
});
