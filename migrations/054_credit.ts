import type { Knex } from 'knex';

export async function up(db: Knex): Promise<void> {
  await db.schema.createTable('credit_terms', (table) => {
    table.increments('id');
    table.integer('account_id').unique().references('accounts.id');
    table.integer('price_list_id').unique().references('price_lists.id').onDelete('cascade');
    table.integer('due_days');
    table.bigInteger('credit_limit');
  });
  await db.schema.alterTable('orders', (table) => {
    table.integer('due_days');
    table.text('due_on');
  });
  await db.raw(
    'create index orders_due_on_index on orders (state, due_on) where due_on is not null',
  );
  await db.schema.alterTable('invoices', (table) => table.text('due_on'));
}
