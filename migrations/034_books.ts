import type { Knex } from 'knex';
import { flag, moment } from './columns';

export async function up(db: Knex): Promise<void> {
  // One row: the latest result.
  await db.schema.createTable('books_check', (table) => {
    table.integer('id').primary();
    moment(table, 'checked_at').notNullable();
    table.json('disagreements').notNullable();
    flag(table, 'is_complete');
  });

  await db.schema.createTable('accepted_disagreements', (table) => {
    table.text('key').primary();
    table.text('reason').notNullable();
    moment(table, 'accepted_at').notNullable();
  });
}
