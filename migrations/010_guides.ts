import type { Knex } from 'knex';
import { link, moment, partOf, tally, words } from './columns';

async function createGuides(db: Knex): Promise<void> {
  await db.schema.createTable('guides', (table) => {
    table.increments('id');
    link(table, 'category_id', 'categories').notNullable().index();
    table.json('picture');
    // Null in a draft.
    moment(table, 'published_at');
    // Null in a guide that is open to everyone.
    table.text('obtain_mode');
    link(table, 'product_id', 'products').onDelete('SET NULL').index();
    table.integer('points_price');
    tally(table, 'revision');
    moment(table, 'created_at').notNullable();
    moment(table, 'updated_at').notNullable();
  });

  await db.schema.createTable('guide_texts', (table) => {
    partOf(table, 'guide_id', 'guides');
    table.text('language').notNullable();
    table.text('title').notNullable();
    table.text('slug').notNullable();
    words(table, 'short');
    words(table, 'body');
    table.primary(['guide_id', 'language']);
  });

  // Every slug that a guide has ever had, in any language, so that old addresses redirect.
  await db.schema.createTable('guide_slugs', (table) => {
    table.text('slug').primary();
    partOf(table, 'guide_id', 'guides');
    table.index('guide_id');
  });

  await db.schema.createTable('guide_materials', (table) => {
    partOf(table, 'guide_id', 'guides');
    partOf(table, 'product_id', 'products');
    table.integer('quantity').notNullable();
    tally(table, 'position');
    table.primary(['guide_id', 'product_id']);
    table.index('product_id');
  });

  await db.schema.createTable('guide_attribute_values', (table) => {
    partOf(table, 'guide_id', 'guides');
    partOf(table, 'value_id', 'attribute_values');
    table.primary(['guide_id', 'value_id']);
    table.index('value_id');
  });
}

async function createAttachments(db: Knex): Promise<void> {
  await db.schema.createTable('attachments', (table) => {
    table.increments('id');
    table.text('name').notNullable();
    table.text('file_name').notNullable();
    table.text('type').notNullable();
    table.integer('size').notNullable();
    table.text('storage_key').notNullable();
    table.json('picture');
    moment(table, 'created_at').notNullable();
  });

  await db.schema.createTable('guide_attachments', (table) => {
    partOf(table, 'guide_id', 'guides');
    partOf(table, 'attachment_id', 'attachments');
    tally(table, 'position');
    table.primary(['guide_id', 'attachment_id']);
    table.index('attachment_id');
  });
}

async function createUnlocks(db: Knex): Promise<void> {
  // A row names a guide or an attachment, never both.
  await db.schema.createTable('unlocks', (table) => {
    table.increments('id');
    partOf(table, 'account_id', 'accounts');
    link(table, 'guide_id', 'guides').index();
    link(table, 'attachment_id', 'attachments').index();
    table.text('source').notNullable();
    moment(table, 'created_at').notNullable();
    table.unique(['account_id', 'guide_id', 'source']);
    table.unique(['account_id', 'attachment_id', 'source']);
  });
}

export async function up(db: Knex): Promise<void> {
  await createGuides(db);
  await createAttachments(db);
  await createUnlocks(db);
}
