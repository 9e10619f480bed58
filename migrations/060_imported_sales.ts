import type { Knex } from 'knex';
import { flag } from './columns';

export async function up(db: Knex): Promise<void> {
  // A later file may end or replace such a sale, and never the owner's own.
  await db.schema.alterTable('sales', (table) => {
    flag(table, 'imported');
  });
  // What the awaited pictures show, by their addresses.
  await db.schema.alterTable('picture_imports', (table) => {
    table.text('texts');
  });
}
