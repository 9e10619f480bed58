import type { Knex } from 'knex';
import { flag, money, partOf, tally, words } from './columns';

function nameAndSurcharge(table: Knex.CreateTableBuilder): void {
  table.json('names').notNullable();
  money(table, 'surcharge').notNullable();
  money(table, 'surcharge_czk');
  tally(table, 'position');
}

async function createOptions(db: Knex): Promise<void> {
  await db.schema.createTable('options', (table) => {
    table.increments('id');
    nameAndSurcharge(table);
    flag(table, 'required');
    table.integer('max_length');
  });
  await db.schema.createTable('option_choices', (table) => {
    table.increments('id');
    partOf(table, 'option_id', 'options');
    nameAndSurcharge(table);
    table.index('option_id');
  });
  await db.schema.createTable('product_options', (table) => {
    partOf(table, 'product_id', 'products');
    partOf(table, 'option_id', 'options');
    table.primary(['product_id', 'option_id']);
    table.index('option_id');
  });
}

export async function up(db: Knex): Promise<void> {
  await createOptions(db);

  await db.schema.alterTable('products', (table) => {
    table.boolean('no_withdrawal').defaultTo(false);
  });
  await db('products').whereNotNull('parent_id').update({ no_withdrawal: null });

  await db.schema.alterTable('cart_items', (table) => {
    table.json('options');
    words(table, 'options_key');
    table.dropUnique(['cart_id', 'product_id']);
    table.unique(['cart_id', 'product_id', 'options_key']);
  });
  await db.schema.alterTable('order_lines', (table) => {
    table.json('options').notNullable().defaultTo('[]');
    flag(table, 'no_withdrawal');
  });
}
