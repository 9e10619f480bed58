// Lists longer than the 5,000 rows that are counted keep their order on every page.
import { insertRows, isPostgres } from '../../../src/platform/database';
import { pageLines } from '../../../src/shop/bank';
import { listAdminProducts, writeProducts } from '../../../src/shop/catalog';
import { listStock, listStockMovements } from '../../../src/shop/stock';
import { pageCustomers } from '../../../src/shop/customers';
import { dispatchOrder } from '../../../src/shop/order-life';
import { listInvoicesForStaff } from '../../../src/shop/invoices';
import { listOrdersForStaff } from '../../../src/shop/orders';
import { pageReviews } from '../../../src/shop/reviews';
import { transact } from '../../../src/shop/shop';
import { listStaffLog } from '../../../src/shop/staff';
import { lifeOf } from '../../order-life/life';
import { IBAN, buy } from '../../support/orders';
import { useShop } from '../../support/shop';

const shop = useShop({ settings: { 'bank.iban': IBAN } });
const { run } = lifeOf(shop);

const NUMBERS = Array.from({ length: 5300 }, (_, index) => index + 1);
/** One row in forty is unlike the others, so that a filter leaves either a long list or a short one. */
const isRare = (n) => n % 40 === 0;
const padded = (n) => String(n).padStart(4, '0');
const dayNumber = (n) => `2026-03-1${n % 7}`;

function draftOf(n) {
  return {
    fields: { code: `K${padded((n * 37) % 5303)}`, visible: !isRare(n) },
    texts: { sk: { name: `vlna${padded(n % 900)}` } },
    prices: n % 101 ? [{ currency: 'EUR', tier: 'retail', amount: 100 + (n % 13) }] : [],
    stock: { quantity: isRare(n + 1) ? null : 1 + (n % 97), cause: { reason: 'import' } },
    pictures: isRare(n + 2) ? [] : [{ file: 'a.jpg', width: 1, height: 1 }],
  };
}

function addRows(table, rowOf) {
  return insertRows(shop.db, table, NUMBERS.map(rowOf));
}

async function copyFirstRow(table, changesOf) {
  const entries = Object.entries(await shop.db(table).first()).filter(([name]) => name !== 'id');
  const asStored = (value) => (value && typeof value === 'object' ? JSON.stringify(value) : value);
  const model = Object.fromEntries(entries.map(([name, value]) => [name, asStored(value)]));
  await addRows(table, (n) => ({ ...model, ...changesOf(n) }));
}

async function addOrders() {
  await run(dispatchOrder, await buy(shop, { 1: 1 }));
  await copyFirstRow('orders', (n) => ({
    ...{ number: (n * 37) % 5303, reference: `r${n}`, cart_id: null, created_at: n % 50 },
    ...(n % 3 ? { total: n % 200 } : { currency: 'CZK', total: (n % 190) * 26 }),
    state: isRare(n) ? 'cancelled' : 'completed',
  }));
  await copyFirstRow('invoices', (n) => ({
    number: `F${padded((n * 37) % 5303)}`,
    kind: isRare(n) ? 'credit_note' : 'invoice',
    issued_on: dayNumber(n),
  }));
}

beforeAll(async () => {
  await transact(await shop.open(), (open) => writeProducts(open, NUMBERS.map(draftOf)));
  await addOrders();
  await addRows('accounts', (n) => ({
    ...{ email: `c${padded((n * 37) % 5303)}@buyer.test`, created_at: n % 50 },
    ...{ activated_at: isRare(n) ? null : 1, order_count: n % 4, points: (n % 300) - 5 },
  }));
  await addRows('reviews', (n) => ({
    ...{ product_id: n, name: 'Jana', language: 'sk', rating: 1 + (n % 5), created_at: n % 50 },
    ...{ text: n === 7 ? 'Žltá púšťa' : '', status: isRare(n) ? 'pending' : 'approved' },
  }));
  await addRows('staff_log', (n) => ({
    ...{ staff_id: n % 7 ? 1 + (n % 3) : null, subject: `s${n}`, created_at: n },
    action: n === 7 ? 'Rare' : 'Usual',
    detail: n === 9 ? 'a rare one' : '',
  }));
  await addRows('bank_lines', (n) => ({
    ...{ format: 'fio', day: dayNumber(n), amount: n % 60, currency: 'EUR', created_at: 1 },
    state: isRare(n) ? 'waiting' : ['paired', 'by_hand', 'payout'][n % 3],
  }));
  if (isPostgres(shop.db)) await shop.db.raw('analyze');
});

const inEuros = ({ total, currency }, { settings }) =>
  currency === 'CZK' ? total / Number(settings['prices.czk_rate']) : total;

/** Each list with its filters, and by the name of a sort, the column or the value that it goes by. */
const LISTS = {
  products: {
    read: listAdminProducts,
    filters: [{}, { state: 'visible' }, { state: 'hidden' }, { state: 'no-picture' }],
    sorts: {
      name: 'name',
      code: 'code',
      price: (p) => p.price ?? -1,
      stock: (p) => p.stock ?? 1e9,
    },
  },
  stock: {
    read: listStock,
    filters: [{}, { level: 'untracked' }],
    sorts: { name: 'name', code: 'code', quantity: (p) => p.quantity ?? -1 },
  },
  movements: {
    read: listStockMovements,
    filters: [{}, { reason: 'import' }],
    sorts: { change: 'change' },
  },
  orders: {
    read: listOrdersForStaff,
    filters: [{}, { queue: 'completed' }, { queue: 'cancelled' }],
    sorts: { number: 'number', date: 'created_at', total: inEuros },
    newest: 'id',
  },
  invoices: {
    read: listInvoicesForStaff,
    filters: [{ kind: 'invoice' }, { kind: 'credit_note' }],
    sorts: { number: 'number', date: 'issued_on' },
  },
  customers: {
    read: pageCustomers,
    filters: [{}],
    sorts: { email: 'email', orders: 'order_count', points: 'points', date: 'created_at' },
  },
  reviews: {
    read: pageReviews,
    filters: [{}, { status: 'approved' }],
    sorts: { date: 'created_at', rating: 'rating' },
    newest: 'id',
  },
  log: {
    read: (open, list) =>
      listStaffLog(open, list, { t: (action) => action, storedNamesOf: () => [] }),
    filters: [{}],
    sorts: { email: (entry) => entry.email ?? '' },
  },
  bank: {
    read: pageLines,
    filters: [{ show: 'paired' }],
    sorts: { day: 'day', amount: 'amount' },
    newest: 'id',
  },
};

const CASES = Object.entries(LISTS).flatMap(([name, { filters }]) =>
  filters.map((filter) => [name, filter]),
);

async function read(name, asked) {
  const list = { search: '', sort: '', isDescending: false, filters: {}, offset: 0, limit: 50 };
  return (await LISTS[name].read(await shop.open(), { ...list, ...asked })).items;
}

async function readAllFromNewest(name, filters) {
  const items = await read(name, { filters, limit: 6000 });
  return LISTS[name].newest ? items.sort((a, b) => b.id - a.id) : items;
}

test.each(CASES)(
  '%s with %j: pages of every sort, equal rows from the newest',
  async (name, filters) => {
    const open = await shop.open();
    const all = await readAllFromNewest(name, filters);
    expect(all.length).toBeGreaterThan(100);
    for (const [sort, by] of Object.entries(LISTS[name].sorts)) {
      const valueOf = (row) => (typeof by === 'string' ? row[by] : by(row, open));
      const compare = (a, b) => Number(valueOf(a) > valueOf(b)) - Number(valueOf(a) < valueOf(b));
      for (const isDescending of [false, true]) {
        const sorted = all.toSorted((a, b) => (isDescending ? compare(b, a) : compare(a, b)));
        for (const offset of [0, 100, 2450, 2500]) {
          const page = await read(name, { filters, sort, isDescending, offset });
          expect([sort, offset, page]).toEqual([sort, offset, sorted.slice(offset, offset + 50)]);
        }
      }
    }
  },
);

test('the filters find exactly the products without a picture or stock', async () => {
  const idsOf = async (name, filters) =>
    (await readAllFromNewest(name, filters)).map(({ id }) => id);
  const rare = (shift) => NUMBERS.filter((n) => isRare(n + shift)).reverse();
  expect(await idsOf('products', { state: 'no-picture' })).toEqual(rare(2));
  expect(await idsOf('stock', { level: 'untracked' })).toEqual(rare(1));
});

test("each searched word may be in a review or in its product's name", async () => {
  const find = async (search) =>
    (await read('reviews', { search, filters: { status: 'approved' } })).map(({ id }) => id);
  expect(await find('zlta')).toEqual([7]);
  expect(await find('vlna0007')).toEqual([4507, 3607, 2707, 1807, 907, 7]);
  expect(await find('vlna0007 PÚŠŤA')).toEqual([7]);
  expect(await find('vlna zlta')).toEqual([7]);
});

test("a searched word may be in a log entry's action or in its text", async () => {
  const entries = await read('log', { search: 'rare' });
  expect(entries.map(({ subject }) => subject)).toEqual(['s9', 's7']);
});
