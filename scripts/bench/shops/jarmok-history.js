// A shop with as many orders as products: a few real ones, and copies of the completed among them.
import assert from 'node:assert/strict';
import { cpSync, rmSync } from 'node:fs';
import path from 'node:path';
import { BASE_SIZE } from '../catalog.js';
import { untilIdle } from '../load.js';
import { range } from '../random.js';
import { sized } from '../run-size.js';
import { ADMIN, keptShop, shopWithProducts, withDatabase } from './jarmok-data.js';
import { STEPS, checkOut, signIn } from './jarmok-orders.js';
import { runJarmok, withJarmok } from './jarmok.js';

export const CUSTOMER = { ...ADMIN, username: 'customer@buyer.test' };

/** A larger shop is older, not busier: its open orders and its last month are the same. */
const ORDERS_PER_STAGE = 30;
const ORDERS_PER_DAY = 137;
const STAGES = [4, 2, 1, 0].map((count) => Object.values(STEPS).slice(0, count));
const REAL_ORDERS = STAGES.length * ORDERS_PER_STAGE;
const FIRST_COPY = 1000;

async function placeOrders(shop) {
  const [staff, customer] = [await signIn(shop), await signIn(shop, CUSTOMER)];
  for (const index of range(REAL_ORDERS)) {
    await checkOut(shop, index, index % 10 === 0 ? customer : undefined);
    for (const step of STAGES[Math.floor(index / ORDERS_PER_STAGE)]) await step(staff, index + 1);
  }
  await untilIdle(shop);
}

/** A row for each copy, oldest first. Every customer has two orders. */
function planCopies(db, { size, products, perDay }) {
  const count = size - REAL_ORDERS;
  db.exec(`
    create temp table copies as
    with recursive series(n) as (select 0 union all select n + 1 from series where n < ${count - 1})
    select ${FIRST_COPY} + n as id, 1 + n % ${ORDERS_PER_STAGE} as model_id,
      ${FIRST_COPY} + n % ${count / 2} as account_id, 1 + n * 7919 % ${products} as product_id,
      'zakaznik' || (n % ${count / 2}) || '@buyer.test' as email,
      (${count} - n) * 86400000 / ${perDay} as age
    from series`);
}

/** Copies the model's rows `m` for each copy `c`. `changes` is SQL by column. */
function copyRows(db, table, on, changes) {
  const names = db.pragma(`table_info(${table})`).map(({ name }) => name);
  const kept = (name) => (name.endsWith('_at') ? `m.${name} - c.age` : `m."${name}"`);
  const values = names.map((name) => ({ id: 'null', order_id: 'c.id', ...changes })[name]);
  db.exec(`
    insert into ${table} (${names.map((name) => `"${name}"`).join()})
    select ${names.map((name, index) => values[index] ?? kept(name)).join()}
    from copies c cross join ${table} m on ${on}`);
}

function copyOrders(db) {
  const ofModel = 'm.order_id = c.model_id';
  const day = "date((m.created_at - c.age) / 1000, 'unixepoch')";
  const number = '2000000000 + c.id';
  copyRows(db, 'accounts', `m.email = '${CUSTOMER.username}' and c.id = c.account_id`, {
    id: 'c.id',
    email: 'c.email',
    last_name: "'Zákazník ' || c.id",
    referral_code: "''",
    order_count: '2',
    points: '0',
  });
  copyRows(db, 'orders', 'm.id = c.model_id', {
    id: 'c.id',
    number,
    reference: 'lower(hex(randomblob(16)))',
    cart_id: 'null',
    submission_key: 'null',
    account_id: 'c.account_id',
    email: 'c.email',
    search_text: 'replace(m.search_text, m.email, c.email)',
  });
  copyRows(db, 'order_lines', ofModel, { product_id: 'iif(m.product_id, c.product_id, null)' });
  copyRows(db, 'order_events', ofModel, {});
  copyRows(db, 'payments', ofModel, { external_id: "'copy-' || c.id" });
  copyRows(db, 'invoices', ofModel, {
    number: "'FA' || (2000000000 + c.id)",
    order_number: number,
    issued_on: day,
    supplied_on: day,
  });
  copyRows(db, 'stock_movements', ofModel, { product_id: 'c.product_id' });
}

/** What old orders leave behind. Without the invitations, the shop would begin to send them. */
const TRACES = `
  update stock_levels set quantity = quantity - 1000
    where product_id in (select product_id from copies);
  update product_figures set stock = stock - 1000
    where product_id in (select product_id from copies);
  insert into product_sales (product_id, quantity) select product_id, 1000 from copies where true
    on conflict do update set quantity = quantity + 1000;
  insert or ignore into review_invitations (order_id, sent_at)
    select id, created_at from orders where state = 'completed';
  insert into staff_log (staff_id, action, subject, path, created_at)
    select m.staff_id, m.action, 2000000000 + c.id, '/admin/orders/' || c.id, m.created_at - c.age
    from copies c cross join staff_log m on m.id = 1;
  insert into reviews (product_id, order_id, name, text, rating, language, status, created_at)
    select product_id, c.id, 'Jana', 'Prišlo rýchlo a v poriadku.', 5, 'sk', 'approved', created_at
    from copies c join orders o on o.id = c.id where c.id % 10 = 0`;

function multiplyOrders(db, plan) {
  const { size } = plan;
  planCopies(db, plan);
  copyOrders(db);
  db.exec(TRACES);
  const count = (rows) => db.prepare(`select count(*) from ${rows}`).pluck().get();
  assert.equal(count('orders'), size);
  assert.equal(count("orders where state <> 'completed'"), REAL_ORDERS - ORDERS_PER_STAGE);
  assert.equal(count('invoices'), count('orders where sent_at is not null'));
}

async function shopWithOrders(name, plan, finish) {
  const products = await shopWithProducts(plan.products);
  return keptShop(name, async (folder) => {
    cpSync(path.join(products, 'shop.sqlite'), path.join(folder, 'shop.sqlite'));
    await runJarmok(folder, ['user', 'add', CUSTOMER.username], CUSTOMER.password);
    await withJarmok(folder, {}, placeOrders);
    withDatabase(folder, (db) => {
      multiplyOrders(db, plan);
      if (finish) db.exec(finish);
    });
    rmSync(path.join(folder, 'mail'), { recursive: true, force: true });
  });
}

export function shopWithHistory(size) {
  return shopWithOrders(`${size}-orders`, { size, products: size, perDay: ORDERS_PER_DAY });
}

export const ORDERS_A_YEAR = sized(100_000, 2360);

/** Gives a report many rows to add up. The books of such a shop do not agree. */
const VARIETY = `
  update products set supplier = 'Dodávateľ ' || (id % 40), price_purchase = 50;
  update order_lines set supplier = 'Dodávateľ ' || (product_id % 40), price_purchase = 50
    where product_id is not null;
  update orders set utm_source = 'zdroj-' || (id % 12),
    voucher_code = iif(id % 10 = 0, 'KUPON-' || (id % 500), '')`;

/** Two years, so that a year's report has a full one to compare with. */
export function shopWithBusyYears() {
  const perDay = Math.round(ORDERS_A_YEAR / 365);
  const plan = { size: 2 * ORDERS_A_YEAR, products: BASE_SIZE, perDay };
  return shopWithOrders('busy-years', plan, VARIETY);
}
