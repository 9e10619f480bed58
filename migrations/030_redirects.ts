import type { Knex } from 'knex';
import { link, moment, tally, words } from './columns';

export async function up(db: Knex): Promise<void> {
  await db.schema.createTable('redirects', (table) => {
    table.increments('id');
    table.text('key').notNullable().unique();
    table.text('source').notNullable();
    // Either a path, or a product in a language.
    words(table, 'path');
    link(table, 'product_id', 'products').onDelete('CASCADE');
    table.text('language').notNullable();
    moment(table, 'created_at').notNullable();
    table.index('product_id');
  });

  await db.schema.createTable('missing_pages', (table) => {
    table.increments('id');
    table.text('key').notNullable().unique();
    table.text('address').notNullable();
    tally(table, 'times');
    moment(table, 'last_at').notNullable();
  });
}
