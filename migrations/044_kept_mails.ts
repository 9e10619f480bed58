import type { Knex } from 'knex';
import { moment } from './columns';

export async function up(db: Knex): Promise<void> {
  // Mail that waits for a mail server, each as the job that sends it.
  await db.schema.createTable('kept_mails', (table) => {
    table.increments('id');
    table.text('fingerprint').notNullable().unique();
    table.text('recipient').notNullable().index();
    table.text('job').notNullable();
    table.json('payload').notNullable();
    moment(table, 'useful_until').notNullable();
  });
}
