import type { Knex } from 'knex';
import { money, words } from './columns';

export async function up(db: Knex): Promise<void> {
  await db.schema.alterTable('products', (table) => {
    words(table, 'supplier');
    // Without VAT.
    money(table, 'price_purchase');
    words(table, 'shelf');
    table.index('supplier');
  });
}
