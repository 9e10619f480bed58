import type { Knex } from 'knex';
import { flag, moment, partOf, words } from './columns';

export async function up(db: Knex): Promise<void> {
  await db.schema.createTable('journal_changes', (table) => {
    table.increments('id');
    table.text('kind').notNullable();
    words(table, 'name');
    table.text('state').notNullable();
    table.json('tally').notNullable();
    moment(table, 'created_at').notNullable();
    moment(table, 'undone_at');
  });

  await db.schema.createTable('journal_entries', (table) => {
    table.increments('id');
    partOf(table, 'change_id', 'journal_changes');
    table.text('shape').notNullable();
    // No foreign keys: an entry outlives its record, and holds none in place.
    table.integer('record_id').notNullable();
    table.integer('family_id').notNullable();
    table.integer('account_id');
    flag(table, 'is_made');
    // Text, in which the sweep of pictures finds those that an undo would bring back.
    table.text('cells').notNullable();
    table.text('digest');
    table.json('marks');
    table.json('result');
    table.unique(['change_id', 'shape', 'record_id']);
    table.index(['change_id', 'shape', 'family_id']);
  });
  await db.raw(
    'create index journal_entries_account on journal_entries (account_id) where account_id is not null',
  );
}
