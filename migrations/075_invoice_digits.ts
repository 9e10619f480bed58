import type { Knex } from 'knex';
import { words } from './columns';

/** Only invoices with a due date are ever looked up by their digits. */
export async function up(db: Knex): Promise<void> {
  await db.schema.alterTable('invoices', (table) => words(table, 'digits'));
  for (const { id, number } of await db('invoices').whereNotNull('due_on').select('id', 'number')) {
    const digits = number.replace(/\D/g, '').replace(/^0+/, '');
    await db('invoices').where({ id }).update({ digits });
  }
  await db.raw('create index invoices_digits_index on invoices (digits) where due_on is not null');
}
