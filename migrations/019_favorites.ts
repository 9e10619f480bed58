import type { Knex } from 'knex';
import { link, moment, partOf, words } from './columns';

export async function up(db: Knex): Promise<void> {
  await db.schema.createTable('favorites', (table) => {
    table.increments('id');
    partOf(table, 'account_id', 'accounts');
    // Exactly one of the two is set.
    link(table, 'product_id', 'products').onDelete('CASCADE').index();
    link(table, 'guide_id', 'guides').onDelete('CASCADE').index();
    words(table, 'category_name');
    moment(table, 'created_at').notNullable();
    table.unique(['account_id', 'product_id']);
    table.unique(['account_id', 'guide_id']);
  });
}
