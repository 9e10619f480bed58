import type { Knex } from 'knex';
import { flag, words } from './columns';

export async function up(db: Knex): Promise<void> {
  await db.schema.createTable('branches', (table) => {
    table.increments('id');
    table.integer('company').notNullable();
    // The carrier's own id of the branch.
    table.text('code').notNullable();
    table.text('country').notNullable();
    table.text('name').notNullable();
    words(table, 'place');
    words(table, 'street');
    words(table, 'city');
    words(table, 'zip');
    table.double('latitude');
    table.double('longitude');
    flag(table, 'active', true);
    flag(table, 'takes_cash', true);
    table.integer('max_weight_grams');
    table.unique(['company', 'code']);
  });
}
