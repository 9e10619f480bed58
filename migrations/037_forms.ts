import type { Knex } from 'knex';
import { moment } from './columns';

export async function up(db: Knex): Promise<void> {
  await db.schema.createTable('form_sendings', (table) => {
    table.text('id').primary();
    table.text('key_hash').notNullable().index();
    table.text('outcome');
    moment(table, 'created_at').notNullable();
  });
  await db.schema.createTable('sealed_notes', (table) => {
    table.text('id').primary();
    table.text('content').notNullable();
    moment(table, 'created_at').notNullable();
  });
}
