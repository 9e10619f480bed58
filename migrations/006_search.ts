import type { Knex } from 'knex';
import { moment, tally } from './columns';

/** Words arrive folded and stemmed, so neither database applies a language of its own. */
async function createFullText(db: Knex): Promise<void> {
  if ((db.client as Knex.Client).dialect === 'postgresql') {
    await db.raw(
      'create table search_index (sort_key bigint primary key, terms tsvector not null)',
    );
    await db.raw('create index search_index_terms on search_index using gin (terms)');
    return;
  }
  await db.raw(`create virtual table search_index using fts5(
    head, rest, content = '', contentless_delete = 1, detail = column, tokenize = ascii)`);
  // Otherwise a batch of changed names rewrites whole segments while it holds the write lock.
  await db.raw("insert into search_index (search_index, rank) values ('deletemerge', 0)");
}

export async function up(db: Knex): Promise<void> {
  await createFullText(db);

  // No foreign keys: a deleted product's rows are needed to take it out of the index.
  await db.schema.createTable('search_documents', (table) => {
    table.integer('product_id').primary();
    table.bigInteger('sort_key').notNullable();
    table.text('digest').notNullable();
    table.json('spellings').notNullable();
  });

  await db.schema.createTable('search_codes', (table) => {
    table.text('code').notNullable();
    table.integer('product_id').notNullable().index();
    table.integer('family_id').notNullable().index();
    table.text('written').notNullable();
    table.index('code');
  });

  // The words that a typo may be corrected to, and how many products use each.
  await db.schema.createTable('search_words', (table) => {
    table.text('term').notNullable();
    table.text('spelling').notNullable();
    tally(table, 'uses');
    table.primary(['term', 'spelling']);
  });

  await db.schema.createTable('search_synonyms', (table) => {
    table.increments('id');
    table.text('key').notNullable().unique();
    table.json('terms').notNullable();
  });

  await db.schema.createTable('search_misses', (table) => {
    table.increments('id');
    table.text('key').notNullable();
    table.text('language').notNullable();
    table.text('query').notNullable();
    tally(table, 'times');
    moment(table, 'last_at').notNullable();
    table.unique(['key', 'language']);
  });
}
