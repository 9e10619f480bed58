import type { Knex } from 'knex';
import { link, moment, partOf, words } from './columns';

/** SQLite would rebuild the table for this, and lose the triggers of its search index. */
async function allowNoRating(db: Knex): Promise<void> {
  const byRating = ['status', 'rating', 'id'];
  await db.schema.alterTable('reviews', (table) => table.dropIndex(byRating));
  await db.raw('alter table reviews add column stars integer check (stars between 1 and 5)');
  await db.raw('update reviews set stars = rating');
  await db.raw('alter table reviews drop column rating');
  await db.raw('alter table reviews rename column stars to rating');
  await db.schema.alterTable('reviews', (table) => table.index(byRating));
}

async function createSources(db: Knex, name: string, owner: string, target: string): Promise<void> {
  await db.schema.createTable(name, (table) => {
    partOf(table, owner, target);
    table.primary([owner]);
    table.text('key').notNullable().unique();
    words(table, 'digest');
    words(table, 'html');
    words(table, 'cover');
    table.text('pictures').notNullable().defaultTo('{}');
  });
}

async function createMoveChecks(db: Knex): Promise<void> {
  await db.schema.createTable('move_checks', (table) => {
    table.increments('id');
    table.text('name').notNullable();
    table.text('state').notNullable();
    table.integer('change_id');
    moment(table, 'created_at').notNullable();
  });
  await db.schema.createTable('move_lines', (table) => {
    table.increments('id');
    link(table, 'check_id', 'move_checks').notNullable().onDelete('CASCADE');
    table.text('state').notNullable();
    table.text('address').notNullable();
    table.text('language').notNullable();
    words(table, 'target');
    table.json('item');
    table.json('product');
    table.index(['check_id', 'state', 'id']);
    table.index(['check_id', 'address']);
  });
}

export async function up(db: Knex): Promise<void> {
  await allowNoRating(db);
  await db.schema.alterTable('reviews', (table) => {
    words(table, 'source');
    table.text('source_key');
    table.unique(['source_key', 'created_at']);
  });
  await createSources(db, 'guide_sources', 'guide_id', 'guides');
  await createSources(db, 'page_sources', 'page_id', 'static_pages');
  await createMoveChecks(db);
}
