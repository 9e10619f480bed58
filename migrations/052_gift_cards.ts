import type { Knex } from 'knex';
import { flag, link, moment, money, words } from './columns';

export async function up(db: Knex): Promise<void> {
  await db.schema.createTable('gift_cards', (table) => {
    table.increments('id');
    table.text('code').notNullable().unique();
    table.text('currency').notNullable();
    money(table, 'amount').notNullable();
    money(table, 'balance').notNullable();
    link(table, 'order_id', 'orders').index();
    words(table, 'note');
    moment(table, 'blocked_at');
    moment(table, 'voided_at');
    moment(table, 'created_at').notNullable();
  });
  await db.schema.createTable('gift_card_entries', (table) => {
    table.increments('id');
    link(table, 'card_id', 'gift_cards').notNullable().index();
    table.text('kind').notNullable();
    money(table, 'amount').notNullable();
    link(table, 'order_id', 'orders').index();
    money(table, 'order_amount').notNullable().defaultTo(0);
    moment(table, 'created_at').notNullable();
  });
  await db.schema.alterTable('products', (table) => flag(table, 'is_gift_card'));
  await db.schema.alterTable('carts', (table) => table.integer('gift_card_id'));
  await db.schema.alterTable('orders', (table) => {
    money(table, 'paid_by_gift_card').notNullable().defaultTo(0);
    money(table, 'gift_card_share').notNullable().defaultTo(0);
  });
}
