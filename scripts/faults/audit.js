// Holds the database against what the shop has acknowledged.
import assert from 'node:assert/strict';
import path from 'node:path';
import Database from 'better-sqlite3';
import { range } from '../bench/random.js';
import { PRODUCT_IDS, STOCK } from './shop.js';

/** Read-only, so that the next server meets the files as the killed one has left them. */
function inspect(folder, look) {
  const db = new Database(path.join(folder, 'shop.sqlite'), { readonly: true });
  try {
    return look(db);
  } finally {
    db.close();
  }
}

/** Asked right after a kill, before a repeated request could make up for a loss. */
export function auditAcknowledged(folder, { orders, payments }) {
  inspect(folder, (db) => {
    const stored = new Map(db.prepare('select reference, email from orders').raw().all());
    for (const { reference, email } of orders) {
      assert.equal(stored.get(reference), email, `The order ${reference} is lost`);
    }
    const receipts = db.prepare(`
      select reference, amount from payments join orders on orders.id = order_id
      where source = 'comgate' and external_id = ?`);
    for (const { reference, transId, amount } of payments) {
      assert.deepEqual(receipts.all(transId), [{ reference, amount }], `The payment ${transId}`);
    }
  });
}

/** Once every order is paid. Returns how many orders a repeated submission found already stored. */
export function auditTotals(folder, { orders }) {
  return inspect(folder, (db) => {
    const read = (sql) => db.prepare(sql).pluck().get();
    for (const count of [
      'select count(*) from orders',
      "select count(*) from orders where payment_state = 'paid'",
      'select count(*) from payments',
      'select count(distinct order_id) from invoices',
    ]) {
      assert.equal(read(count), orders.length, count);
    }
    const sequence = db.prepare('select sequence from invoices order by sequence').pluck().all();
    const gapless = range(orders.length).map((index) => index + 1);
    assert.deepEqual(sequence, gapless, 'Invoice numbers have a gap or a double');
    const sold = read('select sum(quantity) from order_lines where product_id is not null');
    const left = read('select sum(quantity) from stock_levels');
    assert.equal((sold + left) / 1000, PRODUCT_IDS.length * STOCK, 'Pieces sold and pieces left');
    assert.equal(read('pragma integrity_check'), 'ok');

    const placedAt = db.prepare('select created_at from orders where reference = ?').pluck();
    return orders.filter(({ reference, sentAt }) => placedAt.get(reference) < sentAt).length;
  });
}
