import type { Knex } from 'knex';
import { moment } from './columns';

const LEASE = 120_000;

export async function up(db: Knex): Promise<void> {
  // What the clock showed when `run_at` was counted from it. Null for a set time, such as a sale's.
  await db.schema.alterTable('jobs', (table) => {
    moment(table, 'scheduled_at').index();
  });

  // Release 0.1.0 did not note it. This makes recurring jobs due at once, and retries soon.
  await db.raw('update jobs set run_at = created_at where unique_key = name and attempts = 0');
  await db.raw(`update jobs set scheduled_at = case
    when attempts > 0 then run_at - ${LEASE}
    when unique_key = name then run_at
    when unique_key like 'sales %' then null
    else created_at end`);
}
