import type { Knex } from 'knex';
import { moment, tally, words } from './columns';

export async function up(db: Knex): Promise<void> {
  // Files sent to the back office. Their bytes are in the file store, in parts.
  await db.schema.createTable('uploads', (table) => {
    table.increments('id');
    words(table, 'name');
    table.bigInteger('size').notNullable();
    table.text('state').notNullable();
    // Counts previews and runs, so that the job of an earlier one does nothing.
    tally(table, 'round');
    tally(table, 'attempts');
    tally(table, 'refused_parts');
    table.json('choices').notNullable();
    table.json('progress');
    table.json('report');
    table.json('failure');
    table.json('preview');
    moment(table, 'created_at').notNullable();
    moment(table, 'swept_at');
  });
}
