import iconv from 'iconv-lite';
import { openBuffer } from '../../../src/formats/source';
import { findActiveAccount, loadMainContacts } from '../../../src/shop/customers';
import { importFile } from '../../../src/shop/imports';
import { PASSWORD, addAccount, signIn } from '../../support/accounts';
import { useShop } from '../../support/shop';
import { workbook } from '../../support/workbook';
import { countsOf, openScreen } from './office';

const shop = useShop({ settings: { 'points.registration': 50 } });

async function load(content, options = {}) {
  return importFile(await shop.open(), await openBuffer(Buffer.from(content)), options);
}

async function customerOf(email) {
  const { id, language } = await shop.db('accounts').where({ email }).first();
  const open = await shop.open();
  const { delivery, invoice, phone } = await loadMainContacts(open, id);
  const points = (await shop.db('point_balances').where({ account_id: id }).first())?.balance;
  return {
    ...(await findActiveAccount(open, id)),
    language,
    delivery,
    invoice,
    phone: phone?.raw,
    points,
  };
}

test('a Slovak table brings both addresses, the company and the points, and no bonus or mail', async () => {
  const table = `E-mail;Meno;Priezvisko;Telefón;Ulica;Mesto;PSČ;Firma;IČO;DIČ;IČ DPH;Dodacia ulica;Dodacie mesto;Dodacie PSČ;Body;Rola
Jana@Shop.test;Jana;Kováčová;0903 123 456;Hlavná 1;Žilina;1001;Ľan s.r.o.;151742;2020798351;SK2020798351;Dlhá 2;Košice;040 01;1 200;ROLE_ADMIN`;
  const report = await load(iconv.encode(table, 'windows-1250'));
  expect(report).toMatchObject({
    kind: 'customers',
    created: 1,
    warnings: [{ values: { names: 'Rola' } }],
  });
  expect(await customerOf('jana@shop.test')).toMatchObject({
    lastName: 'Kováčová',
    roles: ['ROLE_CONSUMER'],
    phone: '+421903123456',
    points: 1200,
    invoice: {
      zip: '01001',
      country: 'sk',
      companyName: 'Ľan s.r.o.',
      companyNumber: '00151742',
      companyTaxNumber: '2020798351',
      companyVat: 'SK2020798351',
    },
    delivery: { firstName: 'Jana', street: 'Dlhá 2', town: 'Košice', zip: '04001' },
  });
  expect(await shop.mails()).toEqual([]);
});

test('a workbook whose numbers have lost their zeros and plus signs gives them back', async () => {
  const file = workbook([
    ['E-mail', 'Meno', 'Priezvisko', 'Telefón', 'Ulica', 'Mesto', 'PSČ', 'Firma', 'IČO', 'Body'],
    [
      'lan@shop.test',
      'Ľuba',
      'Šťastná',
      903123456,
      'Hlavná 1',
      'Žilina',
      1001,
      'Ľan & syn',
      151742,
      1200,
    ],
    [],
    ['brno@shop.test', 'Petr', 'Novák', 420603123456, 'Krátká 2', 'Brno', 60200, '', '', 0],
  ]);
  expect(await load(file)).toMatchObject({ kind: 'customers', created: 2, errors: [] });
  expect(await customerOf('lan@shop.test')).toMatchObject({
    lastName: 'Šťastná',
    phone: '+421903123456',
    points: 1200,
    invoice: { zip: '01001', companyName: 'Ľan & syn', companyNumber: '00151742' },
  });
  expect(await customerOf('brno@shop.test')).toMatchObject({
    phone: '+420603123456',
    delivery: { zip: '60200', country: 'cz' },
  });
});

test.each([
  ['N/A', '', 2],
  ['#DIV/0!', '', 2],
  ['HRB 12345', '', 2],
  ['IČO 31 322 832', '31322832', 1],
  ['31322833', '31322833', 2],
])(
  'a company number of "%s" is kept as "%s", and a VAT number of NULL is not',
  async (written, companyNumber, warned) => {
    const { warnings } = await load(
      workbook([
        ['E-mail', 'Meno', 'Priezvisko', 'Ulica', 'Mesto', 'PSČ', 'IČO', 'IČ DPH'],
        [
          `ico${written.length}@shop.test`,
          'Eva',
          'Malá',
          'Dlhá 3',
          'Trnava',
          '917 01',
          written,
          'NULL',
        ],
      ]),
    );
    const { invoice } = await customerOf(`ico${written.length}@shop.test`);
    expect(invoice).toMatchObject({ companyNumber, companyVat: '' });
    expect(warnings.filter(({ values }) => values?.rows === '2')).toHaveLength(warned);
  },
);

test("Shoptet's headers are known", async () => {
  await load(`guid;billingFullName;billingStreet;billingHouseNumber;billingCity;billingZip;billingCountryName;companyId;vatId;email;phone;
a1;Petr Jan Novák;Krátká;12;Brno;602 00;Česká republika;27082440;CZ27082440;petr@shop.test;603123456;`);
  const address = { street: 'Krátká 12', country: 'cz', companyVat: 'CZ27082440' };
  expect(await customerOf('petr@shop.test')).toMatchObject({
    firstName: 'Petr Jan',
    lastName: 'Novák',
    language: 'cs',
    phone: '+420603123456',
    invoice: address,
    delivery: address,
  });
});

test("WooCommerce's headers are known, and its password hashes are not taken", async () => {
  await load(`user_email,user_pass,first_name,last_name,billing_email,billing_phone,billing_address_1,billing_city,billing_postcode,billing_country,shipping_first_name,shipping_last_name,shipping_address_1,shipping_city,shipping_postcode,shipping_country
eva@shop.test,$P$hash,Eva,Malá,firma@shop.test,+421905111222,Nová 3,Nitra,94901,SK,Ivo,Malý,Úzká 4,Praha,11000,CZ`);
  expect(await customerOf('eva@shop.test')).toMatchObject({
    invoice: { firstName: 'Eva', town: 'Nitra' },
    delivery: { firstName: 'Ivo', town: 'Praha', country: 'cz' },
  });
  expect(
    (await shop.db('accounts').where({ email: 'eva@shop.test' }).first()).password_hash,
  ).toBeNull();
});

test('importing twice grants nothing twice, and a corrected balance moves by the difference', async () => {
  await load('email,points\nola@shop.test,100');
  expect(await load('email,points\nola@shop.test,100')).toMatchObject({
    created: 0,
    updated: 0,
    unchanged: 1,
  });
  expect(await load('email,points\nola@shop.test,70')).toMatchObject({ updated: 1 });
  const { id, points } = await customerOf('ola@shop.test');
  expect(points).toBe(70);
  expect(
    await shop.db('point_entries').where({ account_id: id }).orderBy('id').pluck('value'),
  ).toEqual([100, -30]);
});

test('an existing account keeps its name, password, addresses and roles', async () => {
  const { email } = await addAccount(shop, { firstName: 'Mária', roles: ['ROLE_ADMIN'] });
  const before = await customerOf(email);
  await load(
    `email,name,phone,street,town,zip\n${email},Cudzí Človek,0903123456,Iná 1,Nitra,94901`,
  );
  expect(await customerOf(email)).toEqual(before);
  const customer = await addAccount(shop);
  await load(`email,name\n${customer.email},Cudzí Človek`);
  await expect(signIn(shop.visitor(), customer.email)).resolves.toBeDefined();
});

test('whoever began a sign-up with the address does not get the imported account', async () => {
  const { accountId, email } = await addAccount(shop);
  await shop.db('accounts').where({ id: accountId }).update({ activated_at: null });
  await load(`email,points\n${email},10`);
  await expect(signIn(shop.visitor(), email)).rejects.toThrow('Signing in failed');
});

test('an imported customer sets a password through recovery', async () => {
  const email = 'zuzana@shop.test';
  await load(`email,name,points\n${email},Zuzana Biela,30`);
  await expect(signIn(shop.visitor(), email)).rejects.toThrow('Signing in failed');

  const visitor = shop.visitor();
  await visitor.post('/obnovenie', { email });
  const [mail] = await shop.mails(email);
  const page = await visitor.get(/http\S+token=[\w-]+/.exec(mail.text)[0]);
  await visitor.submit(page, '[name=token]', { password: PASSWORD, passwordRepeat: PASSWORD });
  await signIn(shop.visitor(), email);
  expect((await customerOf(email)).points).toBe(30);
});

test('bad addresses, points and duplicates are refused, and lost details are named', async () => {
  const table = `email,points,phone,street,town,zip,country
nikto,1,,,,,
a@shop.test,veľa,,,,,
b@shop.test,1,12,Ring 1,Wien,1010,AT
B@shop.test,2,,,,,`;
  expect((await load(table)).outcome).toBe('refused');
  const { errors, warnings } = await load(table, { skipInvalid: true });
  expect(errors.map(({ row, cause }) => `${row} ${cause.key.split('.').at(-1)}`)).toEqual([
    '2 email',
    '3 number',
    '5 repeatedEmail',
  ]);
  expect(warnings).toEqual([
    { key: 'admin-imports.warning.customerAddress', values: { total: 1, rows: '4' } },
    { key: 'admin-imports.warning.customerPhone', values: { total: 1, rows: '4' } },
  ]);
  expect(await customerOf('b@shop.test')).toMatchObject({ points: 1, delivery: undefined });
});

test("a catalogue that names a supplier's e-mail stays a catalogue", async () => {
  expect((await load('code,name,price,email\nA,Vlna,1,d@shop.test', { dryRun: true })).kind).toBe(
    'catalog',
  );
});

test('customers with foreign headers are mapped on the screen', async () => {
  const screen = await openScreen(shop);
  const unread = await screen.upload('Postfach;Kunde\nhans@shop.test;Hans Weber\n');
  const preview = await screen.preview(unread, { column_0: 'email', column_1: 'billing_name' });
  expect(countsOf(await screen.run(preview)).created).toBe(1);
  expect((await customerOf('hans@shop.test')).lastName).toBe('Weber');
});

test('a phone without a prefix or an address goes to the country whose numbers begin so', async () => {
  await load('email,phone\ncz@shop.test,602123456\nsk@shop.test,903123456');
  expect((await customerOf('cz@shop.test')).phone).toBe('+420602123456');
  expect((await customerOf('sk@shop.test')).phone).toBe('+421903123456');
});
