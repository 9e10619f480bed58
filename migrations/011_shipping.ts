import type { Knex } from 'knex';
import { flag, moment, words } from './columns';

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
    flag(table, 'takes_card');
    flag(table, 'is_locker');
    table.json('hours').notNullable().defaultTo('[]');
    table.json('photos').notNullable().defaultTo('[]');
    // Another carrier had this code first, so the branch's public id names its carrier too.
    flag(table, 'is_prefixed');
    // A copy of what an outside pickup service said when a shopper chose the branch.
    flag(table, 'is_outside');
    // Of the imported values, to skip a branch that has not changed.
    words(table, 'checksum');
    table.unique(['code', 'company', 'is_outside']);
  });

  await db.schema.createTable('branch_refreshes', (table) => {
    table.integer('company').primary();
    moment(table, 'refreshed_at').notNullable();
  });
}
