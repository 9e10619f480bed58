import type { Knex } from 'knex';
import { flag } from './columns';

/** Null is what a variant stores to follow its parent. */
async function addAvailability(db: Knex): Promise<void> {
  await db.schema.alterTable('products', (table) => {
    table.text('availability').defaultTo('normal');
    table.integer('backorder_days').defaultTo(10);
    flag(table, 'unlisted');
  });
  await db('products')
    .whereNotNull('parent_id')
    .update({ availability: null, backorder_days: null });
}

export async function up(db: Knex): Promise<void> {
  await addAvailability(db);
}
