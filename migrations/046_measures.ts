/** Goods are sold by a unit, and quantities and stock are kept in thousandths of it. */
import type { Knex } from 'knex';
import { partOf } from './columns';

const QUANTITIES = [
  ['cart_items', 'quantity'],
  ['guide_materials', 'quantity'],
  ['order_credit_lines', 'quantity'],
  ['order_lines', 'quantity'],
  ['product_figures', 'stock'],
  ['product_sales', 'quantity'],
  ['seller_sales', 'announced'],
  ['seller_sales', 'quantity'],
  ['set_parts', 'quantity'],
  ['stock_movements', 'change'],
  ['watchdogs', 'min_stock'],
] as const;

/** SQLite's integers are wide already. */
async function convertColumn(db: Knex, table: string, column: string): Promise<void> {
  const isPostgres = (db.client as Knex.Client).dialect === 'postgresql';
  const change = isPostgres
    ? `alter table ${table} alter column ${column} type bigint using ${column}::bigint * 1000`
    : `update ${table} set ${column} = ${column} * 1000`;
  await db.raw(change);
}

/** The table's upper bound must grow too, and SQLite changes a check only with a new table. */
async function convertLevels(db: Knex): Promise<void> {
  await db.raw('create table whole_levels as select * from stock_levels');
  await db.schema.dropTable('stock_levels');
  await db.schema.createTable('stock_levels', (table) => {
    partOf(table, 'product_id', 'products');
    table.bigInteger('quantity').notNullable().checkBetween([0, 2_000_000_000_000]);
    table.primary(['product_id']);
  });
  await db.raw(`insert into stock_levels (product_id, quantity)
    select product_id, cast(quantity as bigint) * 1000 from whole_levels`);
  await db.schema.dropTable('whole_levels');
}

async function addUnits(db: Knex): Promise<void> {
  await db.schema.alterTable('products', (table) => {
    table.text('sold_by').defaultTo('ks');
    // In thousandths, as all quantities are.
    table.integer('quantity_min');
    table.integer('quantity_step');
  });
  await db('products').whereNotNull('parent_id').update({ sold_by: null });
  for (const name of ['order_lines', 'seller_sales']) {
    await db.schema.alterTable(name, (table) => {
      table.text('sold_by').notNullable().defaultTo('ks');
    });
  }
}

export async function up(db: Knex): Promise<void> {
  await addUnits(db);
  for (const [table, column] of QUANTITIES) await convertColumn(db, table, column);
  await convertLevels(db);
}
