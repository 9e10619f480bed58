import type { Knex } from 'knex';
import { moment, partOf } from './columns';

export async function up(db: Knex): Promise<void> {
  await db.schema.createTable('account_tokens', (table) => {
    table.text('hash').primary();
    partOf(table, 'account_id', 'accounts');
    table.text('purpose').notNullable();
    moment(table, 'expires_at').notNullable();
    table.index('account_id');
  });

  await db.schema.createTable('role_requests', (table) => {
    partOf(table, 'account_id', 'accounts');
    table.text('role').notNullable();
    moment(table, 'created_at').notNullable();
    table.primary(['account_id', 'role']);
  });

  await db.schema.createTable('social_identities', (table) => {
    table.text('provider').notNullable();
    table.text('subject').notNullable();
    partOf(table, 'account_id', 'accounts');
    moment(table, 'created_at').notNullable();
    table.primary(['provider', 'subject']);
    table.index('account_id');
  });
}
