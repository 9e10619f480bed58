import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { Refusal } from '../../src/common/refusal';
import { openBuffer } from '../../src/formats/source';
import { openStatement, readPayoutList } from '../../src/formats/statements';
import { describeWithSamples, samplePath } from '../support/samples';
import { workbook } from '../support/workbook';
import { camt, csv, fio } from './files';

async function read(content) {
  const [faults, warnings] = [[], []];
  const findings = { refuse: (fault) => faults.push(fault), warn: (name) => warnings.push(name) };
  const statements = await openStatement(await openBuffer(Buffer.from(content)))?.read(findings);
  const movements = statements?.flatMap((statement) => statement.movements);
  const brief = movements?.map(({ amount, symbol }) => [amount, symbol]);
  return { statements, movements, brief, faults, warnings };
}

const part = (amount, symbol) => ({ amount, symbol });
const ENTRIES = [
  { amount: 100, symbol: '0000000011', id: 'A1' },
  { amount: 200, endToEnd: 'NOTPROVIDED', structured: 'VS:12' },
  { amount: 300, endToEnd: '/VS/SS77/KS0308', message: 'Platba VS 13, ďakujem' },
  { amount: 400, endToEnd: 'NOTPROVIDED', structured: 'RF182026000014' },
  { amount: 500, endToEnd: '2026000015' },
  { amount: 600, endToEnd: '/VS12345678901/SS/KS' },
  { amount: 700, batch: [part(300, 16), part(400, 17)] },
  { amount: 800, batch: [part(300, 18), part(400, 19)] },
  { amount: 900, symbol: 20, status: 'PDNG' },
  { amount: -100, symbol: 11, isReversal: true },
];

test("a bank's workbook gives its days, amounts and symbols from typed cells", async () => {
  const { movements, faults } = await read(
    workbook([
      ['Výpis z účtu'],
      [],
      ['Dátum spracovania', 'Suma', 'Mena', 'Variabilný symbol', 'Názov protiúčtu'],
      [new Date('2026-03-10T23:59:00Z'), 1.1 + 2.2, 'EUR', 2026000001, 'Ľuba Šťastná'],
      [new Date('2026-03-11'), -1250, 'EUR', '', 'Pošta'],
      ['12. 3. 2026', '1 234,50', 'EUR', '0000000012', 'Ján'],
      ['Spolu', -12.2],
    ]),
  );
  expect(faults).toEqual([]);
  expect(movements).toMatchObject([
    { day: '2026-03-10', amount: 330, symbol: '2026000001', payer: 'Ľuba Šťastná' },
    { day: '2026-03-11', amount: -125_000, symbol: '' },
    { day: '2026-03-12', amount: 123_450, symbol: '12' },
  ]);
});

test('a camt statement may be longer than 5 MB, but not one entry or what lies between them', async () => {
  const message = 'Ďakujem. '.repeat(150);
  const month = camt(
    Array.from({ length: 4000 }, (_, index) => ({ ...part(100, index + 1), message })),
  );
  expect(month.length).toBeGreaterThan(6_000_000);
  const { statements, brief } = await read(month);
  expect([statements.length, brief.length, brief.at(-1)]).toEqual([1, 4000, [100, '4000']]);

  const refusal = { phrase: { key: 'admin-bank.file.longStatement' } };
  const longEntry = camt([{ amount: 100, message: message.repeat(4000) }]);
  await expect(read(longEntry)).rejects.toMatchObject(refusal);
  const padded = camt(ENTRIES).replaceAll('</Ntry>', `</Ntry><Note>${message.repeat(500)}</Note>`);
  await expect(read(padded)).rejects.toMatchObject(refusal);
});

test.each([2, 8])(
  'camt.053 version %i gives symbols, batches and reversals, and nothing pending',
  async (version) => {
    const { brief, movements, warnings } = await read(camt(ENTRIES, { version }));
    expect(brief).toEqual([
      [100, '11'],
      [200, '12'],
      [300, '13'],
      [400, '2026000014'],
      [500, '2026000015'],
      [600, ''],
      [300, '16'],
      [400, '17'],
      [800, ''],
      [-100, '11'],
    ]);
    expect(movements[0]).toMatchObject({ payer: 'Jana Kováčová', reference: 'A1' });
    expect(movements.at(-1).isReversal).toBe(true);
    expect(warnings).toEqual(['bank.pending']);
  },
);

test('a file covers only the days that it holds whole', async () => {
  const daysOf = async (file) => (await read(file)).statements[0].wholeDays;
  const period = { from: '2026-03-10', to: '2026-03-12' };
  const shorter = { ...period, to: '2026-03-11' };
  const payments = [
    { amount: 1, day: period.from },
    { amount: 1, day: period.to },
  ];
  expect(await daysOf(camt([], period))).toEqual(period);
  expect(await daysOf(camt([], { ...period, made: '2026-03-12T10:00:00' }))).toEqual(shorter);
  expect(await daysOf(camt([], period).replace('T23:59', 'T12:30'))).toEqual(shorter);
  expect(await daysOf(csv(payments))).toEqual(shorter);
  expect(await daysOf(fio(payments))).toEqual(shorter);
});

test.each([
  [
    'Tatra banka',
    'Dátum spracovania,Dátum zúčtovania,Suma,Mena,Typ,Predčíslo,Číslo účtu,Kód banky,IBAN,Variabilný symbol,Referencia platiteľa,Informácia pre príjemcu,Popis',
    '10.03.2026,11.03.2026,"1 012,50",EUR,Kredit,,,,,,/VS7/SS/KS,,',
    '10.03.2026,10.03.2026,"3,00",EUR,Debet,,,,,,,,Poplatok',
  ],
  [
    'SLSP',
    'Vlastný IBAN;Dátum splatnosti;Suma;Mena;Partner;IBAN partnera;Variabilný symbol',
    ';10.03.2026;1012,50;EUR;Ján;;7',
    ';10.03.2026;-3,00;EUR;;;',
  ],
  [
    'ČSOB',
    'Pohyby na účtu 1/0300\n\nčíslo účtu;datum zaúčtování;částka;měna;zůstatek;číslo účtu protiúčtu;variabilní symbol;poznámka',
    '1/0300;10.03.2026;1012,5;CZK;0;19;0000000007;',
    '1/0300;10.03.2026;-3;CZK;0;;;',
  ],
  [
    'Fio',
    'ID pohybu;Datum;Objem;Měna;Protiúčet;VS;Poznámka;Zpráva pro příjemce;Typ;Poznámka',
    '1;10.03.2026;1012,5;CZK;19;7;;;Bezhotovostní příjem;',
    '2;10.03.2026;-3;CZK;;;;;Platba kartou;',
  ],
  [
    'KB',
    'Datum zauctovani;Datum provedeni;Protistrana;Castka;Mena;Originalni castka;VS;Identifikace transakce',
    '10.03.2026;09.03.2026;19/0800;+1012,50;CZK;;7;a',
    '10.03.2026;09.03.2026;;-3,00;CZK;;0;b',
  ],
  [
    'an English export',
    'Booking date,Credit,Debit,Currency,Variable symbol',
    '2026-03-10,"1,012.50",,EUR,7',
    '2026-03-10,,3.00,EUR,\nTotal,"1,012.50",3.00,EUR,',
  ],
])('a table as %s heads it is read in Windows-1250', async (_bank, ...lines) => {
  const { brief, movements, faults } = await read(iconv.encode(lines.join('\r\n'), 'windows-1250'));
  expect(faults).toEqual([]);
  expect(brief).toEqual([
    [101250, '7'],
    [-300, ''],
  ]);
  expect(movements[0].day).toBe('2026-03-10');
});

test('an unreadable amount, direction, symbol or date names its row and column', async () => {
  const rows = ['1.3.2026;veľa;K;1', '1.3.2026;5;X;1', '1.3.2026;5;K;2,026E+09', '31.2.2026;5;K;1'];
  const { faults, brief } = await read(['Dátum;Suma;Kredit/Debet;VS', ...rows].join('\n'));
  expect(faults.map(({ row, column }) => `${row} ${column}`)).toEqual([
    '2 Suma',
    '3 Kredit/Debet',
    '4 VS',
    '5 Dátum',
  ]);
  expect(brief).toEqual([]);
});

test('a symbol that a spreadsheet has grouped is read, and a garbled currency is refused', async () => {
  const rows = ['EUR;2.026.000.001', 'EUR;2,026,000,001.00', 'USD;1', 'EUR.;1'];
  const { brief, faults, warnings } = await read(
    ['Mena;VS;Suma;Dátum', ...rows.map((row) => `${row};5;1.3.2026`)].join('\n'),
  );
  expect(brief).toEqual([
    [500, '2026000001'],
    [500, '2026000001'],
  ]);
  expect(warnings).toEqual(['bank.otherCurrency']);
  expect(faults).toMatchObject([{ row: 5, column: 'Mena' }]);
});

test('a catalogue is no statement', async () => {
  expect((await read('kód;názov;cena;popis;dátum\nA;Vlna;4,90;;')).statements).toBeUndefined();
});

const payments = fc.array(
  fc.record({
    amount: fc.integer({ min: -2e9, max: 2e9 }).filter(Boolean),
    symbol: fc.oneof(fc.constant(''), fc.bigInt({ min: 1n, max: 9999999999n }).map(String)),
    day: fc.integer({ min: 10, max: 28 }).map((day) => `2026-02-${day}`),
    currency: fc.constantFrom('EUR', 'CZK'),
    payer: fc.stringMatching(/^Ž[a-zľšč<&";,]{0,12}$/),
  }),
  { minLength: 1, maxLength: 6 },
);
const writers = fc.constantFrom(camt, (list) => camt(list, { version: 8 }), fio, csv);

test('any payments read back to the cent from every format', async () => {
  const keys = (list) =>
    list.map((one) => [one.amount, one.symbol, one.day, one.currency, one.payer].join()).sort();
  const property = fc.asyncProperty(payments, writers, async (list, write) => {
    expect(keys((await read(write(list))).movements)).toEqual(keys(list));
  });
  await fc.assert(property, { seed: 53, numRuns: 80 });
});

test('an XML or JSON statement that is cut short is refused, never read in part', async () => {
  const cuts = fc.integer({ min: 1, max: 60 });
  const property = fc.asyncProperty(
    payments,
    fc.constantFrom(camt, fio),
    cuts,
    async (list, write, cut) => {
      await expect(read(write(list).slice(0, -cut))).rejects.toBeInstanceOf(Refusal);
    },
  );
  await fc.assert(property, { seed: 53, numRuns: 30 });
});

test.each([
  '2026000001 12,50\nZ 123 4567 890\t1 300.00 €\n\nSpolu 1312,50',
  '2026000001,"12,50"\r\nZ1234567890;1300',
  'Výpis dobierok\nČíslo zásielky;Číslo objednávky;Dobierka\n;2026000001;12,5\nZ1234567890;;1300\nZ1;;\nSpolu;;1312,5',
])('a carrier’s list is read with or without a header: %j', async (text) => {
  const faults = [];
  const findings = { refuse: (fault) => faults.push(fault), warn() {} };
  const rows = await readPayoutList(await openBuffer(Buffer.from(text)), 'EUR', findings);
  expect(rows.map(({ numbers, amount }) => [numbers[0].replaceAll(' ', ''), amount])).toEqual([
    ['2026000001', 1250],
    ['Z1234567890', 130000],
  ]);
  expect(faults).toEqual([]);
});

describeWithSamples('other people’s files', () => {
  test.each([
    ['camt053.v2.minimal.xml', 'EUR', [885]],
    ['camt053.v2.multi.statement.xml', 'EUR', [885, -700]],
    ['camt053.v8.xml', 'EUR', [885]],
    ['fio-a.json', 'CZK', [12700, 50000, 50000]],
    ['fio-c.json', 'CZK', [-13000, -35329]],
  ])('%s reads to its sums', async (name, currency, amounts) => {
    const { movements } = await read(readFileSync(samplePath(`bank/${name}`)));
    expect(movements).toMatchObject(amounts.map((amount) => ({ amount, currency })));
  });

  test.each([2, 8])('the statements of these tests are valid camt.053 version %i', (version) => {
    const schema = samplePath(`schemas/camt/camt.053.001.0${version}.xsd`);
    const input = camt(ENTRIES, { version });
    const { stderr } = spawnSync('xmllint', ['--noout', '--schema', schema, '-'], { input });
    expect(String(stderr).trim()).toBe('- validates');
  });
});
