import type { Knex } from 'knex';
import { flag, link, moment, money, partOf, words } from './columns';

export async function up(db: Knex): Promise<void> {
  await db.schema.createTable('payment_attempts', (table) => {
    table.increments('id');
    partOf(table, 'order_id', 'orders');
    table.text('gateway').notNullable();
    table.text('choice').notNullable();
    table.text('external_id').notNullable();
    words(table, 'url');
    money(table, 'amount').notNullable();
    table.text('currency').notNullable();
    flag(table, 'is_test');
    table.text('state').notNullable();
    moment(table, 'created_at').notNullable();
    moment(table, 'expires_at').notNullable();
    moment(table, 'check_at').index();
    table.unique(['gateway', 'external_id']);
    table.index('order_id');
  });

  await db.schema.createTable('gateway_refunds', (table) => {
    table.integer('refund_id').primary();
    link(table, 'attempt_id', 'payment_attempts').notNullable().onDelete('CASCADE');
    moment(table, 'sent_at').notNullable();
  });

  await db.schema.createTable('demo_payments', (table) => {
    table.text('id').primary();
    words(table, 'title');
    money(table, 'amount').notNullable();
    table.text('currency').notNullable();
    table.text('status').notNullable();
    words(table, 'return_url');
    moment(table, 'expires_at').notNullable();
  });
}
