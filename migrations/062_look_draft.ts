import type { Knex } from 'knex';

export async function up(db: Knex): Promise<void> {
  await db.schema.createTable('look_draft', (table) => {
    table.string('key', 100).primary();
    table.text('value').notNullable();
  });
}
