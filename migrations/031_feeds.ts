import type { Knex } from 'knex';
import { flag, moment, partOf, tally, words } from './columns';

export async function up(db: Knex): Promise<void> {
  await db.schema.createTable('feeds', (table) => {
    table.text('name').primary();
    flag(table, 'published');
    // Rises when a build is claimed, so that of all who saw the same row only one builds.
    tally(table, 'builds');
    moment(table, 'building_until');
    moment(table, 'built_at');
    // When a build last gave another content.
    moment(table, 'changed_at');
    // The versions of what the file was built from.
    words(table, 'stamp');
    words(table, 'checksum');
    tally(table, 'item_count');
    tally(table, 'omitted_count');
  });

  // No foreign key: a product may be deleted while a build is looking at it.
  await db.schema.createTable('feed_omissions', (table) => {
    table.text('feed').notNullable();
    table.integer('product_id').notNullable();
    table.text('reason').notNullable();
    table.primary(['feed', 'product_id']);
    table.index(['feed', 'reason', 'product_id']);
  });

  await db.schema.createTable('feed_categories', (table) => {
    partOf(table, 'category_id', 'categories');
    table.text('site').notNullable();
    table.text('text').notNullable();
    table.primary(['category_id', 'site']);
  });

  // Only where the owner's code differs from the built-in one. Empty leaves the carrier out.
  await db.schema.createTable('feed_carriers', (table) => {
    table.text('site').notNullable();
    table.integer('company').notNullable();
    words(table, 'code');
    table.primary(['site', 'company']);
  });
}
