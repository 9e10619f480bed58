import type { Knex } from 'knex';
import { partOf } from './columns';

export async function up(db: Knex): Promise<void> {
  // The pictures that a file gave a product, until all of them are fetched.
  await db.schema.createTable('picture_imports', (table) => {
    partOf(table, 'product_id', 'products');
    table.text('addresses').notNullable();
    // Set once the shop has given up.
    table.text('error');
    table.primary(['product_id']);
  });
}
