import type { Knex } from 'knex';
import { moment, words } from './columns';

export async function up(db: Knex): Promise<void> {
  await db.schema.createTable('backups', (table) => {
    table.increments('id');
    table.text('kind').notNullable();
    table.text('outcome').notNullable();
    table.text('file').unique();
    table.bigInteger('bytes').notNullable();
    words(table, 'error');
    moment(table, 'started_at').notNullable();
  });
}
