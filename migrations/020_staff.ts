import type { Knex } from 'knex';
import { link, moment, words } from './columns';

export async function up(db: Knex): Promise<void> {
  await db.schema.createTable('staff_log', (table) => {
    table.increments('id');
    link(table, 'staff_id', 'accounts');
    table.text('action').notNullable().index();
    words(table, 'subject');
    words(table, 'detail');
    words(table, 'path');
    moment(table, 'created_at').notNullable();
    table.index('staff_id');
  });
}
