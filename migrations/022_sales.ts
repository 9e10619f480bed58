import type { Knex } from 'knex';
import { moment, money, partOf } from './columns';

async function createSales(db: Knex): Promise<void> {
  await db.schema.createTable('sales', (table) => {
    table.increments('id');
    table.text('name').notNullable();
    table.text('kind').notNullable();
    // Hundredths of a percent, or cents.
    money(table, 'value').notNullable();
    moment(table, 'starts_at').notNullable();
    moment(table, 'ends_at').notNullable();
    table.json('product_ids').notNullable();
    table.json('category_ids').notNullable();
  });

  // The retail prices that a sale has replaced. They outlive a deleted sale, to be given back.
  await db.schema.createTable('sale_prices', (table) => {
    partOf(table, 'product_id', 'products');
    table.text('currency').notNullable();
    table.integer('sale_id').notNullable().index();
    money(table, 'regular_amount').notNullable();
    money(table, 'sale_amount').notNullable();
    table.primary(['product_id', 'currency']);
  });
}

async function createBulkChanges(db: Knex): Promise<void> {
  await db.schema.createTable('bulk_changes', (table) => {
    table.increments('id');
    table.text('action').notNullable();
    money(table, 'value').notNullable();
  });

  // The products still to be changed. Each batch deletes its own, so none is changed twice.
  await db.schema.createTable('bulk_change_products', (table) => {
    partOf(table, 'change_id', 'bulk_changes');
    partOf(table, 'product_id', 'products');
    table.primary(['change_id', 'product_id']);
    table.index('product_id');
  });
}

export async function up(db: Knex): Promise<void> {
  await createSales(db);
  await createBulkChanges(db);
}
