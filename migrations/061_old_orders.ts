import type { Knex } from 'knex';
import { flag, moment, money, partOf, words } from './columns';

export async function up(db: Knex): Promise<void> {
  await db.schema.createTable('old_orders', (table) => {
    table.increments('id');
    table.text('code').notNullable();
    table.text('day').notNullable().index();
    moment(table, 'placed_at').notNullable().index();
    words(table, 'status');
    flag(table, 'is_cancelled');
    table.text('currency').notNullable();
    money(table, 'total');
    money(table, 'net_total');
    words(table, 'email').index();
    words(table, 'name');
    table.json('details').notNullable();
    words(table, 'search_text');
    table.text('digest').notNullable();
    moment(table, 'erased_at');
    table.unique(['code', 'day']);
  });
  await db.schema.createTable('old_order_lines', (table) => {
    partOf(table, 'order_id', 'old_orders');
    table.integer('position').notNullable();
    table.text('kind').notNullable();
    words(table, 'code');
    words(table, 'name');
    words(table, 'variant');
    table.bigInteger('quantity').notNullable();
    words(table, 'unit');
    money(table, 'total');
    money(table, 'net_total');
    table.primary(['order_id', 'position']);
  });
  await db.schema.alterTable('categories', (table) => table.text('import_key'));
}
