import type { Knex } from 'knex';
import { flag, moment, words } from './columns';

export async function up(db: Knex): Promise<void> {
  await db.schema.createTable('backup_buckets', (table) => {
    table.text('stage').primary();
    table.text('url').notNullable();
    table.text('region').notNullable();
    table.text('access_key_id').notNullable();
    table.text('secret_access_key').notNullable();
    words(table, 'recipient');
    table.json('former_recipients').notNullable();
    flag(table, 'is_paused');
    words(table, 'copied_file');
    words(table, 'noted_numbers');
    words(table, 'error');
    moment(table, 'failing_since');
    moment(table, 'created_at').notNullable();
  });

  await db.schema.createTable('backup_marks', (table) => {
    table.text('name').primary();
    moment(table, 'at').notNullable();
  });

  await db.schema.createTable('skipped_numbers', (table) => {
    table.text('series').notNullable();
    table.bigInteger('from_value').notNullable();
    table.bigInteger('to_value').notNullable();
    table.primary(['series', 'from_value']);
  });
}
