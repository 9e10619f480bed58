import type { Knex } from 'knex';
import { flag, moment, partOf, tally, words } from './columns';

export async function up(db: Knex): Promise<void> {
  await db.schema.createTable('accounts', (table) => {
    table.increments('id');
    table.text('email').notNullable().unique();
    table.text('password_hash');
    words(table, 'first_name');
    words(table, 'last_name');
    words(table, 'phone');
    words(table, 'referral_code');
    table.text('sign_up_key_hash');
    table.text('language').notNullable().defaultTo('sk');
    table.integer('sex');
    table.text('birthday');
    table.text('avatar');
    flag(table, 'has_first_contacts');
    moment(table, 'activated_at');
    moment(table, 'erased_at');
    moment(table, 'created_at').notNullable().index();
    // Copies of what orders and loyalty know, for the back office to sort by.
    tally(table, 'order_count');
    table.bigInteger('points').notNullable().defaultTo(0);
    table.index(['order_count', 'id']);
    table.index(['points', 'id']);
  });

  await db.schema.createTable('account_roles', (table) => {
    partOf(table, 'account_id', 'accounts');
    table.text('role').notNullable();
    table.primary(['account_id', 'role']);
  });
}
