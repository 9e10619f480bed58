import type { Knex } from 'knex';
import { flag, link, partOf, tally, words } from './columns';

/** The home page that every shop begins with. */
const SECTIONS = [
  { kind: 'banners', options: {} },
  { kind: 'welcome', options: {} },
  { kind: 'categories', options: {} },
  { kind: 'products', options: { source: 'best', count: 8 } },
  { kind: 'guides', options: { count: 3 } },
  { kind: 'products', options: { source: 'new', count: 4 } },
  { kind: 'reviews', options: { count: 3 } },
  { kind: 'parcel', options: {} },
] as const;

const LINKS = [
  { menu: 'header', kind: 'topCategories' },
  { menu: 'header', kind: 'guides' },
  { menu: 'shopping', kind: 'allCategories' },
  { menu: 'shopping', kind: 'guides' },
  { menu: 'shopping', kind: 'tracker' },
  { menu: 'shopping', kind: 'reviews' },
  { menu: 'information', kind: 'contact' },
];

async function createSections(db: Knex): Promise<void> {
  await db.schema.createTable('home_sections', (table) => {
    table.increments('id');
    table.text('kind').notNullable();
    tally(table, 'position');
    flag(table, 'visible', true);
    table.json('options').notNullable();
  });
  await db.schema.createTable('home_section_texts', (table) => {
    partOf(table, 'section_id', 'home_sections');
    table.text('language').notNullable();
    words(table, 'title');
    words(table, 'text');
    words(table, 'button');
    table.json('benefits').notNullable();
    table.primary(['section_id', 'language']);
  });
  for (const [position, { kind, options }] of SECTIONS.entries()) {
    await db('home_sections').insert({ kind, position, options: JSON.stringify(options) });
  }
}

async function createMenus(db: Knex): Promise<void> {
  await db.schema.createTable('menu_links', (table) => {
    table.increments('id');
    table.text('menu').notNullable();
    table.text('kind').notNullable();
    tally(table, 'position');
    flag(table, 'visible', true);
    link(table, 'category_id', 'categories').onDelete('CASCADE').index();
    link(table, 'page_id', 'static_pages').onDelete('CASCADE').index();
  });
  await db.schema.createTable('menu_link_texts', (table) => {
    partOf(table, 'link_id', 'menu_links');
    table.text('language').notNullable();
    words(table, 'title');
    words(table, 'url');
    flag(table, 'hidden');
    table.primary(['link_id', 'language']);
  });
  for (const [position, row] of LINKS.entries()) {
    await db('menu_links').insert({ ...row, position });
  }
}

export async function up(db: Knex): Promise<void> {
  await createSections(db);
  await createMenus(db);
  await db.schema.alterTable('banners', (table) => flag(table, 'bare'));
}
