import type { Knex } from 'knex';
import { link, moment, money, partOf } from './columns';

export async function up(db: Knex): Promise<void> {
  await db.schema.createTable('watchdogs', (table) => {
    table.increments('id');
    partOf(table, 'product_id', 'products');
    link(table, 'account_id', 'accounts');
    table.text('email').notNullable();
    // These two decide the currency and the price that is watched.
    table.text('language').notNullable();
    table.text('tier').notNullable();
    table.integer('min_stock');
    money(table, 'max_price');
    table.text('token_hash').notNullable().unique();
    moment(table, 'confirmed_at');
    moment(table, 'created_at').notNullable();
    table.index('email');
    table.index('product_id');
  });
}
