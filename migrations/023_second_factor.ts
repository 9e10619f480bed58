import type { Knex } from 'knex';
import { moment, partOf, tally } from './columns';

export async function up(db: Knex): Promise<void> {
  await db.schema.createTable('second_factors', (table) => {
    partOf(table, 'account_id', 'accounts');
    table.text('secret').notNullable();
    moment(table, 'confirmed_at');
    // The 30-second step of the last accepted code; no code up to it is accepted again.
    tally(table, 'last_step');
    table.primary(['account_id']);
  });

  await db.schema.createTable('recovery_codes', (table) => {
    partOf(table, 'account_id', 'accounts');
    table.text('hash').notNullable();
    table.primary(['account_id', 'hash']);
  });
}
