import type { Knex } from 'knex';
import { flag, moment, words } from './columns';

export async function up(db: Knex): Promise<void> {
  await db.schema.createTable('subscribers', (table) => {
    table.increments('id');
    table.text('email').notNullable().unique();
    table.text('language').notNullable();
    flag(table, 'is_subscribed');
    table.text('source').notNullable();
    moment(table, 'changed_at').notNullable();
    table.text('token').notNullable().unique();
    words(table, 'ecomail_list');
  });
  await db.schema.createTable('subscription_requests', (table) => {
    table.increments('id');
    table.text('token_hash').notNullable().unique();
    table.text('email').notNullable().index();
    table.text('language').notNullable();
    table.text('source').notNullable();
    table.text('text').notNullable();
    moment(table, 'created_at').notNullable();
  });
  await db.schema.createTable('consent_records', (table) => {
    table.increments('id');
    table.text('email_hash').notNullable().index();
    flag(table, 'is_given');
    table.text('source').notNullable();
    words(table, 'text');
    moment(table, 'asked_at');
    moment(table, 'created_at').notNullable();
    moment(table, 'kept_until');
  });
  await db.schema.createTable('reminder_recipients', (table) => {
    table.increments('id');
    table.text('email').notNullable().unique();
    table.text('language').notNullable();
    table.text('token').notNullable().unique();
    moment(table, 'offered_at');
    moment(table, 'refused_at');
    moment(table, 'reminded_at');
  });
  await db.schema.createTable('cart_reminders', (table) => {
    table.increments('id');
    table.integer('cart_id').notNullable().unique().references('carts.id').onDelete('CASCADE');
    table.text('email').notNullable().index();
    table.text('token_hash').unique();
    moment(table, 'created_at').notNullable();
  });
  await db.schema.createTable('mail_wordings', (table) => {
    table.text('mail').notNullable();
    table.text('language').notNullable();
    words(table, 'subject');
    words(table, 'opening');
    words(table, 'closing');
    table.primary(['mail', 'language']);
  });
}
