import type { Knex } from 'knex';
import { moment, money, partOf, words } from './columns';

async function addReportDays(db: Knex): Promise<void> {
  // A job fills it. Until then, reports add up the orders themselves.
  await db.schema.createTable('report_days', (table) => {
    table.text('origin').notNullable();
    table.text('dimension').notNullable();
    table.text('day').notNullable();
    table.text('mark').notNullable();
    table.json('sums').notNullable();
    table.primary(['origin', 'dimension', 'day']);
  });
  // Whether a day's orders have changed is read from these two indexes alone.
  await db.raw('drop index orders_sales_index');
  await db.raw(
    'create index orders_sales_index on orders (created_at, state, currency, total, credited, revision)',
  );
  await db.raw(
    'create index order_credits_free_index on order_credits (order_id) where amount = 0',
  );
}

async function addBuyingLists(db: Knex): Promise<void> {
  await db.schema.createTable('supplier_terms', (table) => {
    table.text('supplier').primary();
    table.integer('lead_days').notNullable();
    table.integer('cover_days').notNullable();
  });
  await db.schema.createTable('buying_lists', (table) => {
    table.increments('id');
    words(table, 'supplier');
    words(table, 'note');
    moment(table, 'created_at').notNullable();
    moment(table, 'received_at');
  });
  await db.schema.createTable('buying_list_lines', (table) => {
    partOf(table, 'list_id', 'buying_lists');
    partOf(table, 'product_id', 'products');
    table.integer('position').notNullable();
    table.bigInteger('quantity').notNullable();
    // In euros without VAT.
    money(table, 'price_purchase');
    table.primary(['list_id', 'product_id']);
    table.index('product_id');
  });
}

export async function up(db: Knex): Promise<void> {
  await addReportDays(db);
  await addBuyingLists(db);
}
