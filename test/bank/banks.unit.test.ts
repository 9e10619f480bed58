import iconv from 'iconv-lite';
import { openBuffer, openFile } from '../../src/formats/source';
import { openStatement } from '../../src/formats/statements';
import { openVouchers } from '../../src/formats/vouchers';
import { describeWithSamples, samplePath } from '../support/samples';

async function readSource(source, currency?) {
  const [faults, warnings] = [[], []];
  const findings = { refuse: (fault) => faults.push(fault), warn: (name) => warnings.push(name) };
  const statements = await openStatement(source, currency).read(findings);
  const movements = statements.flatMap((statement) => statement.movements);
  return { statements, movements, faults, warnings };
}

const sourceOf = (lines) => openBuffer(iconv.encode(lines.join('\r\n'), 'windows-1250'));
const read = async (lines, currency?) => readSource(await sourceOf(lines), currency);

test.each([
  '<DbtrAcct><Nm>Ľuba Šťastná</Nm></DbtrAcct>',
  '<Dbtr><Nm>Ľuba Šťastná</Nm></Dbtr><DbtrAcct><Nm>Bežný účet</Nm></DbtrAcct>',
  '<UltmtDbtr><Pty><Nm>Ľuba Šťastná</Nm></Pty></UltmtDbtr>',
])('the payer is found in %s', async (parties) => {
  const { movements } = await read([
    '<Document><BkToCstmrStmt><Stmt><Ntry><Amt Ccy="EUR">5</Amt><CdtDbtInd>CRDT</CdtDbtInd>',
    `<BookgDt><Dt>2026-03-09</Dt></BookgDt><NtryDtls><TxDtls><RltdPties>${parties}</RltdPties>`,
    '</TxDtls></NtryDtls></Ntry></Stmt></BkToCstmrStmt></Document>',
  ]);
  expect(movements).toMatchObject([{ payer: 'Ľuba Šťastná' }]);
});

describe('a column of dates', () => {
  const dated = (...days) => read(['Date;Amount;VS', ...days.map((day) => `${day};5;1`)]);

  test('is read in the order that one of its dates shows, however far down', async () => {
    const british = await dated(...Array(80).fill('04/03/2026'), '27/02/2026');
    const american = await dated('04/03/2026', '03/27/2026');
    expect([british.movements[0].day, american.movements[0].day]).toEqual([
      '2026-03-04',
      '2026-04-03',
    ]);
  });

  test('is not guessed at when it shows no order, or both', async () => {
    const fault = { row: 2, cause: { key: 'admin-imports.row.ambiguousDate' } };
    expect((await dated('04/03/2026', '05/03/2026')).faults[0]).toMatchObject(fault);
    expect((await dated('04/03/2026', '27/02/2026', '03/27/2026')).faults).toMatchObject([fault]);
  });

  test('settles the last days of vouchers too', async () => {
    const rows = ['code;type;value;date_to', 'A;1;5;04/03/2027', 'B;1;5;27/02/2027'];
    const vouchers = await openVouchers(await sourceOf(rows))({ refuse() {}, warn() {} });
    expect(vouchers.map(({ date_to }) => date_to)).toEqual(['2027-03-04', '2027-02-27']);
  });
});

const CREDIT = { day: '2026-03-04', amount: 148_050, symbol: '2026000007', payer: 'Věra Nová' };

test.each([
  [
    'Air Bank',
    'CZK',
    [
      'Datum provedení;Směr úhrady;Měna účtu;Částka v měně účtu;Název protistrany;Variabilní symbol',
      '04/03/2026;Příchozí;CZK;1480,50;Věra Nová;2026000007',
      'Celkem;;;1480,50;;2026000007',
    ],
  ],
  [
    'Česká spořitelna',
    'CZK',
    [
      'Amount (Transaction),Counteraccount name,Processing date,Variable symbol 1',
      '1480.50,Věra Nová,2026/03/04,2026000007',
    ],
  ],
  [
    'the Slovak mBank, between its long heading and its closing balance',
    'EUR',
    [
      ...['mBank S.A.;', '#Mena účtu;', 'EUR;', ...Array(34).fill('')],
      '#Dátum zaúčtovania transakcie;#Platca/Príjemca;#VS;#Suma transakcie;#Účtovný zostatok;',
      '04-03-2026;"Věra Nová";2026000007;1 480,50;2 000,00;',
      ';;#Konečný zostatok:;2 000,00 EUR;',
      'Prípadné nezrovnalosti nám oznámte do 30 dní od doručenia tohto výpisu.',
    ],
  ],
  [
    'Komerční banka, with the currency above the header',
    'EUR',
    [
      ...['Číslo účtu;43-1112223 EUR;', 'Název účtu;VLNA TOP;', ''],
      'Datum splatnosti;Název protiúčtu;Částka;VS;Popis pro příjemce;AV pole 1;AV pole 2',
      '04.03.2026;Věra Nová;+1480,50;0;Úhrada;za přízi;VS 2026000007',
    ],
  ],
])('the table of %s is read unaided', async (_bank, currency, lines) => {
  expect(await read(lines)).toMatchObject({ faults: [], movements: [{ ...CREDIT, currency }] });
});

test('dollars above the header are never taken for crowns', async () => {
  const lines = ['Měna účtu;USD', 'Datum;Částka;VS', '04.03.2026;20;7'];
  expect(await read(lines)).toMatchObject({ movements: [], warnings: ['bank.otherCurrency'] });
});

describe('an ABO file', () => {
  const digits = (value, length) => String(value).padStart(length, '0');
  const header = (closing, account = '0000192000145399') =>
    `074${account}${'VLNA'.padEnd(20)}030326${digits(500_000, 14)}+${digits(500_000 + closing, 14)}+`;
  const line = (posting, amount, rest = {}) => {
    const { symbol = 2026000007, kind = '0203', account = '0000351234567899' } = rest;
    const payment = `${digits(9, 13)}${digits(amount, 12)}${posting}${digits(symbol, 10)}`;
    const payer = 'Věra Nová'.padEnd(20);
    return `075${digits(0, 16)}${account}${payment}0008000308${digits(0, 10)}030326${payer}0${kind}040326`;
  };

  test('gives credits, debits, accounts, and a symbol from the message', async () => {
    const { movements, faults } = await read([
      header(147_050),
      line(2, 148_050, { symbol: 0 }),
      '078Příze, VS 2026000007',
      line(1, 1000, { kind: '0978' }),
    ]);
    expect(faults).toEqual([]);
    expect(movements).toMatchObject([
      { ...CREDIT, currency: 'CZK', payerAccount: '35-1234567899/0800', isReversal: false },
      { amount: -1000, currency: 'EUR' },
    ]);
  });

  test('has its reversals read by its balances, since banks number them differently', async () => {
    const { movements } = await read([header(700), line(4, 700), header(-700), line(4, 700)]);
    expect(movements).toMatchObject([
      { amount: 700, isReversal: true },
      { amount: -700, isReversal: true },
    ]);
    expect((await read([header(1), line(4, 700)])).faults).toMatchObject([{ row: 2 }]);
  });

  test("has Komerční banka's shuffled accounts put in order", async () => {
    const lines = [header(5, '9394200015000019'), line(2, 5, { account: '9896123457000035' })];
    expect((await read(lines)).movements[0].payerAccount).toBe('35-1234567899/0800');
  });

  test('that names no currency takes the chosen one, or says that it assumes crowns', async () => {
    const lines = [header(5), line(2, 5, { kind: '1102' })];
    expect((await read(lines)).warnings).toEqual(['bank.assumedCurrency']);
    expect((await read(lines, 'EUR')).movements[0].currency).toBe('EUR');
  });

  test('has a cut or foreign line named', async () => {
    const { faults, movements } = await read([header(5), line(2, 5).slice(0, 90), 'Strana 2']);
    expect([faults.map(({ row }) => row).sort(), movements]).toEqual([[2, 3], []]);
  });
});

describeWithSamples("banks' files", () => {
  const paid = (amount, currency) => ({ amount, currency, symbol: '2026000014' });
  test.each([
    ['slsp-payer-name.xml', [{}]],
    ['bank-airbank.csv', [paid(69_000, 'CZK'), { day: '2026-11-25' }]],
    ['bank-mbank.csv', [{ ...paid(125_000, 'CZK'), payerAccount: '123/0100' }]],
    ['bank-cs-business.csv', [paid(69_000, 'CZK')]],
    ['bank-abo.gpc', [paid(69_000, 'CZK')]],
    ['bank-kb-eur.csv', [paid(2790, 'EUR')]],
  ])('%s gives its payments', async (name, expected) => {
    const { movements, faults } = await readSource(await openFile(samplePath(`cases/${name}`)));
    expect({ movements, faults }).toMatchObject({ movements: expected, faults: [] });
    expect(movements[0]).toMatchObject({
      day: '2026-12-03',
      payer: expect.stringMatching(/^jana/i),
    });
  });
});
