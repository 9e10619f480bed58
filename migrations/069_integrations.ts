import type { Knex } from 'knex';
import { moment } from './columns';
import { watchParts, watchRecords, watchShared } from './feeds';

const PRODUCT_PARTS = [
  'product_texts',
  'regular_prices',
  'product_categories',
  'product_pictures',
  'picture_imports',
  'product_tags',
  'product_options',
  'related_products',
  'product_attribute_values',
];

async function createTokens(db: Knex): Promise<void> {
  await db.schema.createTable('api_tokens', (table) => {
    table.increments('id');
    table.text('name').notNullable();
    table.text('hash').notNullable().unique();
    table.text('ending').notNullable();
    table.text('scopes').notNullable();
    moment(table, 'created_at').notNullable();
    moment(table, 'used_at');
    moment(table, 'revoked_at');
  });
  // No foreign key: SQLite would rebuild the table for it, and lose its triggers.
  await db.schema.alterTable('staff_log', (table) => table.integer('token_id').index());
}

async function createFeeds(db: Knex): Promise<void> {
  const isSqlite = (db.client as Knex.Client).dialect !== 'postgresql';
  await db.raw(`create table pending_changes (
    kind text not null, record_id integer not null, former_key text not null,
    writer bigint not null, noted_at bigint not null,
    primary key (kind, record_id, former_key, writer)) ${isSqlite ? 'without rowid' : ''}`);
  await db.schema.createTable('feed_entries', (table) => {
    table.text('kind').notNullable();
    table.text('key').notNullable();
    table.integer('record_id');
    moment(table, 'changed_at').notNullable();
    table.primary(['kind', 'key']);
    table.index(['kind', 'changed_at', 'key']);
  });
  await db.schema.createTable('feed_states', (table) => {
    table.text('kind').notNullable().primary();
    table.text('edition').notNullable();
    table.text('basis').notNullable();
    moment(table, 'read_until').notNullable();
  });
}

function productsUnder(categoryId: string): string {
  return `select product_id as id from product_categories where category_id in (
    with recursive below (id) as (select ${categoryId}
      union select c.id from categories c join below on c.parent_id = below.id)
    select id from below)`;
}

/** A product shows the Slovak names of its categories, attributes and values, and its options. */
async function watchNames(db: Knex): Promise<void> {
  const watch = (
    table: string,
    select: (row: string) => string,
    columns?: string[],
  ): Promise<void> => watchShared(db, 'product', table, select, { columns });
  const watchTexts = (table: string, select: (row: string) => string): Promise<void> =>
    watch(table, (row) => `${select(row)} and ${row}.language = 'sk'`, ['name']);
  const withValue = 'select product_id as id from product_attribute_values where value_id';
  const withOption = 'select product_id as id from product_options where option_id';

  await db.schema.alterTable('categories', (table) => table.index('parent_id'));
  await watch('categories', (row) => productsUnder(`${row}.id`), ['parent_id']);
  await watchTexts('category_texts', (row) => productsUnder(`${row}.category_id`));
  await watchTexts('attribute_value_texts', (row) => `${withValue} = ${row}.value_id`);
  await watchTexts(
    'attribute_texts',
    (row) =>
      `${withValue} in (select id from attribute_values where attribute_id = ${row}.attribute_id)`,
  );
  await watch('options', (row) => `${withOption} = ${row}.id`);
  await watch('option_choices', (row) => `${withOption} = ${row}.option_id`);
}

async function watchProducts(db: Knex): Promise<void> {
  const variantsOf = (id: string): string => `select id from products where parent_id = ${id}`;
  await watchRecords(db, 'product', 'products', 'code');
  for (const table of PRODUCT_PARTS) await watchParts(db, 'product', table, 'product_id');
  await watchParts(db, 'product', 'stock_levels', 'product_id', { columns: ['quantity'] });
  await watchParts(db, 'product', 'products', 'parent_id', { name: 'parent', columns: ['code'] });
  await watchShared(db, 'product', 'products', (row) => variantsOf(`${row}.id`), {
    name: 'variants',
    columns: ['code', 'vat_class', 'sold_by'],
    events: ['update'],
  });
  await watchShared(db, 'product', 'regular_prices', (row) => variantsOf(`${row}.product_id`), {
    name: 'variants',
    columns: ['amount', 'tier'],
  });
  await watchShared(
    db,
    'product',
    'products',
    (row) => `select product_id as id from related_products where related_id = ${row}.id`,
    { name: 'related', columns: ['code'], events: ['update'] },
  );
  await watchNames(db);
}

export async function up(db: Knex): Promise<void> {
  await createTokens(db);
  await createFeeds(db);
  await watchProducts(db);

  await watchRecords(db, 'stock', 'products', 'code', { columns: ['ean', 'type'] });
  await watchParts(db, 'stock', 'products', 'parent_id', { name: 'parent', columns: [] });
  await watchParts(db, 'stock', 'stock_levels', 'product_id', { columns: ['quantity'] });

  await watchRecords(db, 'category', 'categories', 'id', {
    columns: ['parent_id', 'type', 'position', 'visible', 'visible_menu', 'picture'],
  });
  await watchParts(db, 'category', 'category_texts', 'category_id', {
    columns: ['name', 'slug', 'description', 'bottom_text', 'seo_title', 'seo_description'],
  });
}
