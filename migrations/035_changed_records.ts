import type { Knex } from 'knex';

export async function up(db: Knex): Promise<void> {
  await db.schema.createTable('changed_records', (table) => {
    table.text('topic').notNullable();
    table.integer('record_id').notNullable();
    table.bigInteger('version').notNullable();
    table.primary(['topic', 'record_id']);
    table.index(['topic', 'version']);
  });

  await db.schema.alterTable('products', (table) => {
    table.index(['created_at', 'id']);
    table.index(['position', 'id']);
  });
  await db.schema.alterTable('product_sales', (table) => table.index('quantity'));
}
