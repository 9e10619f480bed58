import type { Knex } from 'knex';
import { moment } from './columns';

export async function up(db: Knex): Promise<void> {
  // One row: the latest result.
  await db.schema.createTable('books_check', (table) => {
    table.integer('id').primary();
    moment(table, 'checked_at').notNullable();
    table.json('disagreements').notNullable();
  });

  // The check sums a long ledger from its index alone.
  await db.schema.alterTable('stock_movements', (table) => {
    table.index(['product_id', 'change']);
  });
  await db.schema.alterTable('earning_entries', (table) => {
    table.index(['account_id', 'amount']);
  });
  await db.schema.alterTable('orders', (table) => {
    table.dropIndex('voucher_id');
    table.index(['voucher_id', 'state']);
  });
}
