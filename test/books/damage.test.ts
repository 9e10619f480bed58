import { DAY, HOUR } from '../../src/common/dates';
import { openDatabase } from '../../src/platform/database';
import { readTogether } from '../../src/platform/database/snapshot';
import {
  cancelOrder,
  correctOrder,
  dispatchOrder,
  markDelivered,
  refundOrder,
  settleRefund,
} from '../../src/shop/order-life';
import { checkBooks } from '../../src/shop/books';
import { recordPayout } from '../../src/shop/sellers';
import { translator } from '../../src/platform/translations';
import { say } from '../../src/common/phrases';
import { lifeOf } from '../order-life/life';
import { addAccount, signedIn } from '../support/accounts';
import { jarmok } from '../support/command';
import { IBAN } from '../support/orders';
import { useShop } from '../support/shop';
import { place, stockShop } from './walk';

const shop = useShop({
  env: { BACKUP_KEEP: '0' },
  settings: {
    'bank.iban': IBAN,
    'invoices.format': 'F{YY}{NNN}',
    'invoices.credit_format': 'D{YY}{NNN}',
  },
});
const { run, pay, refunds } = lifeOf(shop);

const [SOLD, CANCELLED, PAID] = ['2026000001', '2026000002', '2026000003'];
const names = {};

/** The first order is corrected, paid, delivered and partly refunded: F26001 and D26001. */
beforeAll(async () => {
  const { goods, vouchers, seller } = await stockShop(shop);
  const account = await addAccount(shop);
  const items = [
    { id: goods.set, quantity: 2 },
    { id: goods.handmade, quantity: 3 },
  ];
  const placed = await place(shop, items.slice(1), { account, voucher_id: vouchers[0] });
  const sold = await run(correctOrder, placed, { items });
  await pay(sold);
  await run(dispatchOrder, sold);
  await run(markDelivered, sold);
  await run(refundOrder, sold, {
    key: 'one',
    quantities: { [sold.lines[0].id]: 1 },
    restock: true,
  });
  await run(settleRefund, sold, { refundId: (await refunds(sold))[0].id });
  await run(cancelOrder, await place(shop, [{ id: goods.wool, quantity: 1 }]));
  await pay(await place(shop, [{ id: goods.pin, quantity: 1 }]));
  await pay(await place(shop, [{ id: goods.pin, quantity: 2 }]));
  shop.clock.advance(15 * DAY);
  await recordPayout(await shop.open(), { accountId: seller.accountId, amount: 100 });
  Object.assign(names, { buyer: String(account.accountId), seller: String(seller.accountId) });
});

/** What the check says of the damage, which is then undone. */
async function checkAfter(sql) {
  const open = await shop.open();
  const db = await shop.db.transaction();
  try {
    for (const statement of sql.split(';')) await db.raw(statement);
    return await checkBooks({ ...open, db });
  } finally {
    await db.rollback();
  }
}

const raise = (table, column, where = '1 = 1') =>
  `update ${table} set ${column} = ${column} + 1 where ${where}`;
const OF_SOLD = `number = ${SOLD}`;
const orderOf = (number) => `(select id from orders where number = ${number})`;

test('the books agree before any damage', async () => {
  expect(await checkBooks(await shop.open())).toEqual([]);
});

test.each([
  ...[
    'subtotal',
    'discount',
    'shipping',
    'alignment',
    'total',
    'vat',
    'paid',
    'refunded',
    'credited',
  ].map((column) => [`a changed ${column}`, raise('orders', column, OF_SOLD), column, SOLD]),
  ['a changed price', raise('order_lines', 'unit_price'), 'subtotal', PAID],
  ['a changed VAT rate', raise('order_lines', 'vat_rate'), 'vat', SOLD],
  ['a discount above the price', 'update order_lines set discount = 99999', 'line', PAID],
  [
    'a lost revision',
    `delete from order_lines where revision = 1 and order_id = ${orderOf(SOLD)}`,
    'revisions',
    SOLD,
  ],
  ['a changed credit', raise('order_credits', 'amount'), 'credit', SOLD],
  ['a changed credit line', raise('order_credit_lines', 'amount'), 'creditLine', SOLD],
  ['a cancellation without its credit', `update orders set state = 'cancelled'`, 'cancelled', PAID],
  ['a lost payment', `delete from payments where kind = 'receipt'`, 'paid', PAID],
  [
    'a payout above the receipts',
    `update payments set amount = 99999 where kind = 'refund'`,
    'overRefunded',
    SOLD,
  ],
  ['a reopened refund', 'update refunds set settled_at = null', 'refundDue', SOLD],
  ['a changed refund', raise('refunds', 'amount'), 'settled', SOLD],
  ['a wrong payment state', `update orders set payment_state = 'unpaid'`, 'paymentState', PAID],
  ['an order completed too soon', `update orders set state = 'completed'`, 'state', PAID],
  ['a changed invoice total', raise('invoices', 'total'), 'documentTotal', PAID],
  ['a changed invoice rounding', raise('invoices', 'alignment'), 'documentLines', PAID],
  [
    'changed VAT of a credit note',
    raise('invoices', 'vat', `number = 'D26001'`),
    'documentVat',
    SOLD,
  ],
  [
    'an invoice that differs from its order',
    raise('order_lines', 'quantity'),
    'documentOrder',
    PAID,
  ],
  [
    'an unreadable invoice',
    `update invoices set lines = '7' where number = 'F26002'`,
    'unreadable',
    PAID,
  ],
  ['a lost invoice', `delete from invoices where number = 'F26002'`, 'invoices', PAID],
  ['a lost credit note', `delete from invoices where number = 'D26001'`, 'creditNotes', SOLD],
  ['a gap among invoices', `delete from invoices where number = 'F26002'`, 'documentGap', 'F26003'],
  [
    'a renumbered invoice',
    `update invoices set number = 'F26009' where number = 'F26003'`,
    'documentGap',
    'F26009',
  ],
  ['a lost order', `delete from orders where number = ${CANCELLED}`, 'orderGap', PAID],
  ...['orders', 'invoice', 'credit_note'].map((kind) => [
    `a moved ${kind} counter`,
    raise('counters', 'value'),
    `counter.${kind}`,
    '2026',
  ]),
  ['a changed stock level', raise('stock_levels', 'quantity'), 'stock', 'WOOL'],
  ['a lost stock level', 'delete from stock_levels', 'stock', 'WOOL'],
  [
    'a set that took no stock',
    `delete from stock_movements where reason = 'order'`,
    'orderStock',
    SOLD,
  ],
  [
    'cancelled goods that never came back',
    `delete from stock_movements where reason = 'cancellation'`,
    'orderStock',
    CANCELLED,
  ],
  [
    'too many goods returned',
    raise('stock_movements', 'change', `reason = 'return'`),
    'orderStock',
    SOLD,
  ],
  ['a set without its parts', `update order_lines set parts = '[]'`, 'setParts', SOLD],
  ['a changed point balance', raise('point_balances', 'balance'), 'points', 'buyer'],
  ['lost unspent points', 'delete from point_lots', 'pointLots', 'buyer'],
  ['too many points for an order', raise('point_entries', 'value'), 'orderPoints', SOLD],
  ['a stale price in lists', raise('product_figures', 'price'), 'listed.price', 'WOOL'],
  ['a stale stock in lists', raise('product_figures', 'stock'), 'listed.stock', 'WOOL'],
  ['a product lost to lists', 'delete from product_figures', 'listed.pictures', 'WOOL'],
  ['stale points in lists', raise('accounts', 'points'), 'listed.points', 'buyer'],
  ['a stale count of orders', raise('accounts', 'order_count'), 'listed.orders', 'buyer'],
  [
    'a phone that its list lacks',
    "update accounts set has_first_contacts = true, phone = '+421903000000' where id in (select account_id from orders)",
    'listed.phone',
    'buyer',
  ],
  ['a miscounted voucher', raise('vouchers', 'uses'), 'voucherUses', 'PERCENT'],
  ['a changed sale', raise('seller_sales', 'commission'), 'sale', SOLD],
  [
    'a seller’s lost earning',
    `delete from earning_entries where source like 'sale:%'`,
    'sellerShare',
    SOLD,
  ],
  ['a changed commission', raise('influencer_sales', 'commission'), 'voucherSale', SOLD],
  [
    'an influencer’s lost earning',
    `delete from earning_entries where source like 'voucher:%'`,
    'influencerShare',
    SOLD,
  ],
  ['changed earnings', raise('earning_balances', 'earned'), 'earned', 'seller'],
  ['a lost payout', 'delete from payouts', 'paidOut', 'seller'],
])('%s is found, and its record is named', async (_damage, sql, rule, record) => {
  const name = names[record] ?? record;
  const found = (await checkAfter(sql)).find(
    ({ phrase }) => phrase.key === `admin-books.found.${rule}` && phrase.values.name === name,
  );
  expect(found).toBeDefined();
  expect(say(translator('sk'), found.phrase)).toContain(name);
});

test('a change that lands between two queries of one read is seen by neither', async () => {
  const other = await openDatabase(shop.platform.env);
  const count = () => shop.db('counters').where({ name: 'between' });
  const change = { connection: () => other('counters').insert({ name: 'between', value: 1 }) };
  const seen = await readTogether<Record<string, unknown>>(shop.db, {
    before: count(),
    change: change as never,
    after: count(),
  });
  await other.destroy();
  expect([seen.before, seen.after, await count()]).toEqual([
    [],
    [],
    [{ name: 'between', value: 1 }],
  ]);
});

test('the nightly check, the command and the button tell the owner what disagrees', async () => {
  const admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
  const pageText = async () => (await admin.get('/admin/books')).$('main').text();
  expect(await pageText()).toContain('Kontrola ešte neprebehla');
  await shop.db('jobs').delete();
  await shop.runAllJobs();
  expect(await pageText()).toContain('Všetko sedí');

  const order = shop.db('orders').where({ number: Number(PAID) });
  const { id } = await order.clone().first();
  await order.clone().increment('subtotal');
  shop.clock.advance(2 * HOUR);
  await shop.runJobs();
  expect(await pageText()).toContain('Všetko sedí');
  shop.clock.advance(17 * HOUR);
  await shop.runJobs();
  const link = (await admin.get('/admin/books')).$(`main a[href="/admin/orders/${id}"]`);
  expect(link.text()).toMatch(
    /^Objednávka 2026000003: cena tovaru je 0,04\s€, podľa položiek má byť 0,03\s€\.$/,
  );
  expect((await admin.get('/admin')).$('main a[href="/admin/books"]').text()).toContain(': 1');

  const failed = await jarmok(shop.variables, ['check', '--json']);
  expect(failed.code).toBe(1);
  expect(JSON.parse(failed.stdout)).toMatchObject({
    agree: false,
    disagreements: [{ rule: 'subtotal', record: PAID, path: `/admin/orders/${id}` }],
  });

  await order.clone().decrement('subtotal');
  await admin.submit(await admin.get('/admin/books'), 'form[action="/admin/books/check"]');
  expect(await pageText()).toContain('Kontrola prebieha');
  await shop.runJobs();
  expect(await pageText()).toContain('Všetko sedí');
  expect(await jarmok(shop.variables, ['check'])).toMatchObject({
    code: 0,
    stdout: 'The books agree.\n',
  });
});
