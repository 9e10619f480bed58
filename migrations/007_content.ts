import type { Knex } from 'knex';
import { flag, moment, partOf, tally, words } from './columns';

function addSchedule(table: Knex.CreateTableBuilder): void {
  flag(table, 'visible', true);
  moment(table, 'starts_at');
  moment(table, 'ends_at');
}

async function createPages(db: Knex): Promise<void> {
  await db.schema.createTable('static_pages', (table) => {
    table.increments('id');
    // Set on the legal pages, of which a shop has one each.
    table.text('kind').unique();
    flag(table, 'visible', true);
    flag(table, 'in_footer', true);
    flag(table, 'draft');
    tally(table, 'position');
    tally(table, 'revision');
    moment(table, 'updated_at').notNullable();
  });

  await db.schema.createTable('static_page_texts', (table) => {
    partOf(table, 'page_id', 'static_pages');
    table.text('language').notNullable();
    table.text('title').notNullable();
    table.text('slug').notNullable();
    words(table, 'body');
    table.primary(['page_id', 'language']);
  });

  // Every slug that a page has ever had, so that old links still lead to it.
  await db.schema.createTable('static_page_slugs', (table) => {
    table.text('slug').primary();
    partOf(table, 'page_id', 'static_pages');
  });
}

async function createBanners(db: Knex): Promise<void> {
  await db.schema.createTable('banners', (table) => {
    table.increments('id');
    table.text('size').notNullable();
    words(table, 'url');
    words(table, 'ecommerce');
    table.json('picture').notNullable();
    tally(table, 'position');
    addSchedule(table);
  });

  await db.schema.createTable('banner_texts', (table) => {
    partOf(table, 'banner_id', 'banners');
    table.text('language').notNullable();
    table.text('title').notNullable();
    words(table, 'text');
    words(table, 'button');
    table.primary(['banner_id', 'language']);
  });
}

async function createOverlays(db: Knex): Promise<void> {
  await db.schema.createTable('overlays', (table) => {
    table.increments('id');
    words(table, 'route');
    words(table, 'target');
    table.text('severity').notNullable().defaultTo('info');
    table.text('position').notNullable().defaultTo('bottom-right');
    tally(table, 'show_delay');
    table.integer('hide_delay');
    flag(table, 'sequence');
    addSchedule(table);
  });

  await db.schema.createTable('overlay_texts', (table) => {
    partOf(table, 'overlay_id', 'overlays');
    table.text('language').notNullable();
    table.text('text').notNullable();
    table.primary(['overlay_id', 'language']);
  });
}

export async function up(db: Knex): Promise<void> {
  await createPages(db);
  await createBanners(db);
  await createOverlays(db);
}
