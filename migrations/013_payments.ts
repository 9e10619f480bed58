import type { Knex } from 'knex';
import { link, moment, money, words } from './columns';

export async function up(db: Knex): Promise<void> {
  // The ledger: rows are added and never changed.
  await db.schema.createTable('payments', (table) => {
    table.increments('id');
    link(table, 'order_id', 'orders').notNullable().index();
    table.text('kind').notNullable();
    table.text('source').notNullable();
    table.text('external_id').notNullable();
    money(table, 'amount').notNullable();
    table.text('currency').notNullable();
    link(table, 'staff_id', 'accounts');
    moment(table, 'created_at').notNullable().index();
    table.unique(['source', 'external_id', 'kind']);
  });

  await db.schema.createTable('payment_problems', (table) => {
    table.increments('id');
    link(table, 'order_id', 'orders').notNullable().index();
    link(table, 'payment_id', 'payments');
    table.text('kind').notNullable();
    money(table, 'amount').notNullable();
    table.text('currency').notNullable();
    moment(table, 'created_at').notNullable();
    moment(table, 'resolved_at').index();
    link(table, 'resolved_by', 'accounts');
  });

  await db.schema.createTable('refunds', (table) => {
    table.increments('id');
    link(table, 'order_id', 'orders').notNullable().index();
    table.text('reason').notNullable();
    money(table, 'amount').notNullable();
    table.text('currency').notNullable();
    words(table, 'iban');
    link(table, 'receipt_id', 'payments');
    moment(table, 'created_at').notNullable();
    moment(table, 'settled_at').index();
  });

  await db.schema.createTable('statement_coverage', (table) => {
    table.increments('id');
    table.text('currency').notNullable();
    table.text('from_day').notNullable();
    table.text('to_day').notNullable().index();
    moment(table, 'read_at').notNullable();
  });
}
