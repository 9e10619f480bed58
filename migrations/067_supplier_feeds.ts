import type { Knex } from 'knex';
import { flag, moment, partOf, tally, words } from './columns';

export async function up(db: Knex): Promise<void> {
  await db.schema.createTable('supplier_feeds', (table) => {
    table.increments('id');
    table.text('name').notNullable();
    table.text('address').notNullable();
    words(table, 'username');
    words(table, 'password');
    tally(table, 'hours');
    table.json('outline');
    words(table, 'item');
    table.json('rules');
    table.text('wanted');
    tally(table, 'round');
    table.json('failure');
    moment(table, 'started_at');
    table.integer('last_rows');
    table.integer('last_matched');
  });

  await db.schema.createTable('supplier_feed_runs', (table) => {
    table.increments('id');
    partOf(table, 'feed_id', 'supplier_feeds');
    table.text('state').notNullable();
    table.json('report').notNullable();
    // No foreign key: the journal forgets a change by itself.
    table.integer('change_id');
    flag(table, 'is_stock_only');
    moment(table, 'created_at').notNullable();
    table.index(['feed_id', 'id']);
  });

  await db.schema.createTable('supplier_feed_rows', (table) => {
    table.increments('id');
    partOf(table, 'run_id', 'supplier_feed_runs');
    table.json('batch').notNullable();
    table.index(['run_id', 'id']);
  });

  await db.schema.createTable('supplier_feed_goods', (table) => {
    partOf(table, 'product_id', 'products');
    partOf(table, 'feed_id', 'supplier_feeds');
    table.text('state').notNullable();
    table.primary(['product_id', 'feed_id']);
    table.index(['feed_id']);
  });
}
