import type { Knex } from 'knex';
import { flag, link, moment, partOf, words } from './columns';

export async function up(db: Knex): Promise<void> {
  // Delivery addresses, invoice addresses, phones and e-mail addresses.
  await db.schema.createTable('account_contacts', (table) => {
    table.increments('id');
    partOf(table, 'account_id', 'accounts');
    table.text('kind').notNullable();
    table.json('value').notNullable();
    table.text('fingerprint').notNullable();
    flag(table, 'is_main');
    table.unique(['account_id', 'kind', 'fingerprint']);
  });

  await db.schema.createTable('account_messages', (table) => {
    table.increments('id');
    partOf(table, 'account_id', 'accounts');
    table.text('sender').notNullable();
    link(table, 'staff_id', 'accounts');
    words(table, 'subject');
    table.text('text').notNullable();
    moment(table, 'read_at');
    moment(table, 'created_at').notNullable();
    table.index(['account_id', 'id']);
  });
}
