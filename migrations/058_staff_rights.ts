import type { Knex } from 'knex';
import { words } from './columns';

export async function up(db: Knex): Promise<void> {
  await db.schema.alterTable('account_roles', (table) => words(table, 'rights'));
  await db.schema.alterTable('uploads', (table) => table.integer('sender_id'));
}
