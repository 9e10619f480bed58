import type { Knex } from 'knex';

export async function up(db: Knex): Promise<void> {
  await db.schema.alterTable('carts', (table) => {
    table.json('notices').notNullable().defaultTo('[]');
    table.json('removal');
  });
}
