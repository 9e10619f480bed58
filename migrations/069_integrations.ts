import type { Knex } from 'knex';
import { moment } from './columns';

async function createTokens(db: Knex): Promise<void> {
  await db.schema.createTable('api_tokens', (table) => {
    table.increments('id');
    table.text('name').notNullable();
    table.text('hash').notNullable().unique();
    table.text('ending').notNullable();
    table.text('scopes').notNullable();
    moment(table, 'created_at').notNullable();
    moment(table, 'used_at');
    moment(table, 'revoked_at');
  });
  // No foreign key: SQLite would rebuild the table for it, and lose its triggers.
  await db.schema.alterTable('staff_log', (table) => table.integer('token_id'));
}

export async function up(db: Knex): Promise<void> {
  await createTokens(db);
}
