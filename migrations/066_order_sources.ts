import type { Knex } from 'knex';

export async function up(db: Knex): Promise<void> {
  await db.schema.alterTable('orders', (table) => {
    table.text('utm_source').notNullable().defaultTo('');
    table.text('utm_medium').notNullable().defaultTo('');
    table.text('utm_campaign').notNullable().defaultTo('');
  });
}
