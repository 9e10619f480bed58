import type { Knex } from 'knex';
import { flag, link, moment, money, partOf, words } from './columns';

export async function up(db: Knex): Promise<void> {
  // Incoming payments and reversals. The account's other debits are not kept.
  await db.schema.createTable('bank_lines', (table) => {
    table.increments('id');
    table.text('format').notNullable();
    words(table, 'iban');
    words(table, 'reference');
    table.text('day').notNullable();
    money(table, 'amount').notNullable();
    table.text('currency').notNullable();
    words(table, 'symbol');
    words(table, 'payer');
    words(table, 'payer_account');
    words(table, 'message');
    words(table, 'search_text');
    flag(table, 'is_reversal');
    table.text('state').notNullable();
    words(table, 'reason');
    words(table, 'note');
    link(table, 'order_id', 'orders').index();
    moment(table, 'created_at').notNullable();
    table.index(['day', 'amount']);
    table.index(['state', 'amount']);
  });

  // The receipts that a line stands for: one for a transfer, many for a carrier's payout.
  await db.schema.createTable('bank_receipts', (table) => {
    link(table, 'payment_id', 'payments').notNullable().primary();
    partOf(table, 'line_id', 'bank_lines');
    table.index('line_id');
  });

  await db.schema.createTable('bank_feeds', (table) => {
    table.text('setting').primary();
    table.text('token_hash').notNullable();
    moment(table, 'read_at');
    words(table, 'trouble');
  });
}
