import type { Knex } from 'knex';
import { flag, moment, tally } from './columns';

export async function up(db: Knex): Promise<void> {
  // A former shop's files that are previewed and imported together.
  await db.schema.createTable('moves', (table) => {
    table.increments('id');
    table.integer('sender_id').notNullable();
    table.text('state').notNullable();
    tally(table, 'round');
    tally(table, 'attempts');
    flag(table, 'fetches_pictures', true);
    table.integer('change_id');
    table.integer('check_id');
    table.json('check_failure');
    moment(table, 'created_at').notNullable();
  });
  await db.schema.alterTable('uploads', (table) => {
    table.integer('move_id');
    table.json('part');
  });
  // The price list that an import gave, which tells a later one whether staff have changed it.
  await db.schema.alterTable('accounts', (table) => table.text('imported_list'));
}
