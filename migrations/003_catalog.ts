import type { Knex } from 'knex';
import { flag, link, moment, money, partOf, tally, words } from './columns';

async function createCategories(db: Knex): Promise<void> {
  await db.schema.createTable('categories', (table) => {
    table.increments('id');
    link(table, 'parent_id', 'categories');
    table.text('type').notNullable().defaultTo('product');
    tally(table, 'position');
    flag(table, 'visible', true);
    flag(table, 'visible_menu', true);
    table.json('picture');
  });

  await db.schema.createTable('category_texts', (table) => {
    partOf(table, 'category_id', 'categories');
    table.text('language').notNullable();
    table.text('name').notNullable();
    words(table, 'description');
    table.text('slug').notNullable();
    table.primary(['category_id', 'language']);
  });

  // Every slug that a category has ever had, in any language, so that old addresses redirect.
  await db.schema.createTable('category_slugs', (table) => {
    table.text('slug').primary();
    partOf(table, 'category_id', 'categories');
  });
}

async function createProducts(db: Knex): Promise<void> {
  await db.schema.createTable('products', (table) => {
    table.increments('id');
    link(table, 'parent_id', 'products');
    table.text('type').notNullable().defaultTo('single');
    table.text('code').notNullable().unique();
    words(table, 'ean');
    flag(table, 'visible', true);
    link(table, 'category_id', 'categories');
    table.text('vat_class').notNullable().defaultTo('standard');
    table.integer('weight_grams');
    table.integer('cart_limit');
    flag(table, 'manufactured');
    tally(table, 'lead_days');
    words(table, 'manufacturer');
    words(table, 'manufacturer_contact');
    table.text('unit');
    table.double('unit_amount');
    words(table, 'video_url');
    table.text('variant_view').notNullable().defaultTo('grid');
    table.json('variant_view_setting');
    table.integer('attachment_id');
    table.integer('seller_id').index();
    table.text('feed_item_id').index();
    tally(table, 'position');
    tally(table, 'revision');
    moment(table, 'created_at').notNullable();
    moment(table, 'updated_at').notNullable();
    table.index('parent_id');
    table.index(['created_at', 'id']);
    table.index(['position', 'id']);
  });
  // The back office's filters. Being partial, these indexes draw no other query to them.
  await db.raw("create index products_type_index on products (type, id) where type <> 'single'");
  await db.raw('create index products_hidden_index on products (id) where not visible');
  await db.raw(`create index products_no_category_index on products (id)
    where coalesce(category_id, parent_id) is null`);

  await db.schema.createTable('product_texts', (table) => {
    partOf(table, 'product_id', 'products');
    table.text('language').notNullable();
    table.text('name').notNullable();
    table.text('slug').notNullable();
    words(table, 'description');
    words(table, 'safety');
    table.primary(['product_id', 'language']);
    table.index('slug');
  });

  await db.schema.createTable('product_categories', (table) => {
    partOf(table, 'product_id', 'products');
    partOf(table, 'category_id', 'categories');
    table.primary(['product_id', 'category_id']);
    table.index(['category_id', 'product_id']);
  });

  await db.schema.createTable('product_pictures', (table) => {
    partOf(table, 'product_id', 'products');
    table.integer('position').notNullable();
    table.text('file').notNullable();
    table.integer('width').notNullable();
    table.integer('height').notNullable();
    words(table, 'alt');
    table.text('source_url').index();
    table.primary(['product_id', 'position']);
  });

  await db.schema.createTable('product_tags', (table) => {
    partOf(table, 'product_id', 'products');
    table.text('type').notNullable();
    table.text('value').notNullable();
    table.primary(['product_id', 'type', 'value']);
  });

  await db.schema.createTable('product_codes', (table) => {
    partOf(table, 'product_id', 'products');
    table.integer('type').notNullable();
    table.text('code').notNullable();
    table.primary(['product_id', 'type', 'code']);
  });

  await db.schema.createTable('set_parts', (table) => {
    partOf(table, 'product_id', 'products');
    link(table, 'part_id', 'products');
    table.integer('quantity').notNullable();
    table.primary(['product_id', 'part_id']);
    table.index('part_id');
  });
}

async function createAttributes(db: Knex): Promise<void> {
  await db.schema.createTable('attributes', (table) => {
    table.increments('id');
    table.text('key').notNullable().unique();
    tally(table, 'position');
    flag(table, 'filterable', true);
  });

  await db.schema.createTable('attribute_texts', (table) => {
    partOf(table, 'attribute_id', 'attributes');
    table.text('language').notNullable();
    table.text('name').notNullable();
    table.primary(['attribute_id', 'language']);
  });

  await db.schema.createTable('attribute_values', (table) => {
    table.increments('id');
    partOf(table, 'attribute_id', 'attributes');
    table.text('key').notNullable();
    table.text('color');
    tally(table, 'position');
    table.unique(['attribute_id', 'key']);
  });

  await db.schema.createTable('attribute_value_texts', (table) => {
    partOf(table, 'value_id', 'attribute_values');
    table.text('language').notNullable();
    table.text('name').notNullable();
    table.primary(['value_id', 'language']);
  });

  await db.schema.createTable('product_attribute_values', (table) => {
    partOf(table, 'product_id', 'products');
    partOf(table, 'value_id', 'attribute_values');
    table.primary(['product_id', 'value_id']);
    table.index('value_id');
  });
}

async function createPrices(db: Knex): Promise<void> {
  await db.schema.createTable('product_prices', (table) => {
    partOf(table, 'product_id', 'products');
    table.text('currency').notNullable();
    table.text('tier').notNullable();
    money(table, 'amount').notNullable();
    // The lowest price of the 30 days before a reduction; null when the price is no reduction.
    money(table, 'prior_amount');
    moment(table, 'changed_at').notNullable();
    table.primary(['product_id', 'currency', 'tier']);
  });

  await db.schema.createTable('price_history', (table) => {
    table.increments('id');
    partOf(table, 'product_id', 'products');
    table.text('currency').notNullable();
    table.text('tier').notNullable();
    money(table, 'amount');
    moment(table, 'changed_at').notNullable();
    table.index(['product_id', 'currency', 'tier', 'changed_at']);
  });
}

async function createStock(db: Knex): Promise<void> {
  // The balance of the ledger below. A product without a row is not tracked.
  await db.schema.createTable('stock_levels', (table) => {
    partOf(table, 'product_id', 'products');
    table.integer('quantity').notNullable().checkBetween([0, 2_000_000_000]);
    table.primary(['product_id']);
  });

  await db.schema.createTable('stock_movements', (table) => {
    table.increments('id');
    partOf(table, 'product_id', 'products');
    table.integer('change').notNullable();
    table.text('reason').notNullable();
    words(table, 'note');
    table.integer('order_id').index();
    moment(table, 'created_at').notNullable();
    table.index('product_id');
    // The check of the books sums a long ledger from this index alone.
    table.index(['product_id', 'change']);
    table.index(['reason', 'id']);
    table.index(['reason', 'change', 'id']);
  });

  await db.schema.createTable('product_sales', (table) => {
    partOf(table, 'product_id', 'products');
    tally(table, 'quantity').index();
    table.primary(['product_id']);
  });
}

/** Copies that the back office sorts and filters by. Every product has a row. */
async function createFigures(db: Knex): Promise<void> {
  await db.schema.createTable('product_figures', (table) => {
    partOf(table, 'product_id', 'products');
    money(table, 'price');
    table.bigInteger('stock');
    tally(table, 'pictures');
    table.primary(['product_id']);
    table.index(['price', 'product_id']);
    table.index(['stock', 'product_id']);
  });
  await db.raw(
    'create index product_figures_no_picture_index on product_figures (product_id) where pictures = 0',
  );
}

export async function up(db: Knex): Promise<void> {
  await createCategories(db);
  await createProducts(db);
  await createAttributes(db);
  await createPrices(db);
  await createStock(db);
  await createFigures(db);
}
