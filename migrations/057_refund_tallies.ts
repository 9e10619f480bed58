import type { Knex } from 'knex';

/** How many refunds of the same amount the gateway listed just before this one was sent. */
export async function up(db: Knex): Promise<void> {
  await db.schema.alterTable('gateway_refunds', (table) => {
    table.integer('done_before').notNullable().defaultTo(0);
    table.integer('failed_before').notNullable().defaultTo(0);
  });
}
