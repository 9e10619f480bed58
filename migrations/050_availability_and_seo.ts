import type { Knex } from 'knex';
import { flag, partOf, words } from './columns';

/** Null is what a variant stores to follow its parent. */
async function addAvailability(db: Knex): Promise<void> {
  await db.schema.alterTable('products', (table) => {
    table.text('availability').defaultTo('normal');
    table.integer('backorder_days').defaultTo(10);
    flag(table, 'unlisted');
  });
  await db('products')
    .whereNotNull('parent_id')
    .update({ availability: null, backorder_days: null });
}

/** Below zero, a level is what buyers are owed. SQLite drops a check only with its table. */
async function allowOwedStock(db: Knex): Promise<void> {
  await db.raw('create table kept_levels as select * from stock_levels');
  await db.schema.dropTable('stock_levels');
  await db.schema.createTable('stock_levels', (table) => {
    partOf(table, 'product_id', 'products');
    table.bigInteger('quantity').notNullable();
    table.primary(['product_id']);
    table.check('quantity <= 2000000000000');
  });
  await db.raw('insert into stock_levels select product_id, quantity from kept_levels');
  await db.schema.dropTable('kept_levels');
  await db.raw(
    'create index stock_levels_owed_index on stock_levels (product_id) where quantity < 0',
  );
}

async function addTexts(db: Knex): Promise<void> {
  await db.schema.alterTable('product_texts', (table) => {
    // `slug` goes on following the name, because the back office sorts and searches by it.
    words(table, 'own_slug');
    words(table, 'seo_title');
    words(table, 'seo_description');
    words(table, 'short_description');
  });
  await db.schema.alterTable('category_texts', (table) => {
    words(table, 'seo_title');
    words(table, 'seo_description');
    words(table, 'bottom_text');
  });
}

async function createRelated(db: Knex): Promise<void> {
  await db.schema.createTable('related_products', (table) => {
    partOf(table, 'product_id', 'products');
    partOf(table, 'related_id', 'products');
    table.integer('position').notNullable();
    table.primary(['product_id', 'related_id']);
    table.index('related_id');
  });
}

export async function up(db: Knex): Promise<void> {
  await addAvailability(db);
  await allowOwedStock(db);
  await addTexts(db);
  await createRelated(db);
}
