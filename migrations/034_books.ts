import type { Knex } from 'knex';
import { moment } from './columns';

export async function up(db: Knex): Promise<void> {
  // One row: the latest result.
  await db.schema.createTable('books_check', (table) => {
    table.integer('id').primary();
    moment(table, 'checked_at').notNullable();
    table.json('disagreements').notNullable();
  });
}
