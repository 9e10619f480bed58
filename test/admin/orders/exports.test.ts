import { parse } from 'csv-parse/sync';
import { strFromU8, unzipSync } from 'fflate';
import { readSheet } from 'read-excel-file/node';
import { MOST_WORKBOOK_ROWS } from '../../../src/formats/tables';
import { insertRows } from '../../../src/platform/database';
import { cancelOrder } from '../../../src/shop/order-life';
import { addAccount, signedIn } from '../../support/accounts';
import { IBAN, buy } from '../../support/orders';
import { addProduct } from '../../support/products';
import { useShop } from '../../support/shop';

const shop = useShop({ settings: { 'bank.iban': IBAN } });
const FORMULA = '=HYPERLINK("x") & <b>';
let admin, kept, cancelled;

beforeAll(async () => {
  admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
  const yarn = await addProduct(shop, { name: 'Vlna', price: 4.9, fields: { code: '007' } });
  kept = await buy(shop, { [yarn]: 2 }, { form: { userNote: FORMULA, zip: '010 01' } });
  cancelled = await buy(shop, { [yarn]: 1 });
  await cancelOrder(await shop.open(), cancelled.id, {});
});

async function downloadFrom(list, format) {
  const page = await admin.get(list);
  return admin.get(page.$(`a[href*="export.${format}"]`).attr('href'));
}

const rowsOf = (file) => parse(file.bytes, { bom: true, columns: true });

test('the CSV of orders holds what the list shows with its queue and its search', async () => {
  const numbersIn = async (list) =>
    rowsOf(await downloadFrom(list, 'csv')).map((row) => Number(row.number));
  expect(await numbersIn('/admin/orders')).toEqual([kept.number, cancelled.number]);
  expect(await numbersIn('/admin/orders?queue=cancelled')).toEqual([cancelled.number]);
  const [row, ...others] = rowsOf(await downloadFrom(`/admin/orders?q=${kept.number}`, 'csv'));
  expect(others).toEqual([]);
  expect(row).toMatchObject({
    created_at: '2026-03-10 10:00',
    total: String(kept.total / 100),
    items: '2 ks × Vlna (007)',
    delivery_zip: '010 01',
    note: `'${FORMULA}`,
  });
  expect((await admin.get('/admin/log')).words()).toContain('orders-2026-03-10.csv');
});

test('in the XLSX amounts are numbers, moments are dates, and what a buyer typed stays text', async () => {
  const { bytes } = await downloadFrom('/admin/orders?queue=toSend', 'xlsx');
  const [header, ...rows] = await readSheet(bytes);
  expect(rows).toHaveLength(1);
  const row = Object.fromEntries(header.map((name, index) => [name, rows[0][index]]));
  expect(row).toMatchObject({ total: kept.total / 100, phone: '+421903123456', note: FORMULA });
  expect(row.created_at.getTime()).toBeCloseTo(Date.parse('2026-03-10T10:00Z'), -1);
  expect(strFromU8(unzipSync(bytes)['xl/worksheets/sheet1.xml'])).not.toContain('<f>');
});

test('the customers follow their filter too, and a list too long for XLSX says so', async () => {
  await addAccount(shop, { email: 'velko@shop.test', roles: ['ROLE_WHOLESALE'] });
  const wholesale = await downloadFrom('/admin/customers?role=ROLE_WHOLESALE', 'csv');
  expect(rowsOf(wholesale).map((row) => row.email)).toEqual(['velko@shop.test']);

  const accounts = Array.from({ length: MOST_WORKBOOK_ROWS + 1 }, (_, n) => ({
    email: `${n}@many.test`,
    activated_at: 1,
    created_at: 1,
  }));
  await shop.db.transaction((db) => insertRows(db, 'accounts', accounts));
  const refused = await downloadFrom('/admin/customers?q=many.test', 'xlsx');
  expect(refused.path).toBe('/admin/customers?q=many.test');
  expect(refused.words('body')).toContain('stiahnite CSV');
});
