import type { Knex } from 'knex';

export async function up(db: Knex): Promise<void> {
  await db.schema.createTable('price_lists', (table) => {
    table.increments('id');
    table.text('key').notNullable().unique();
    table.text('name').notNullable();
    table.integer('discount').notNullable().defaultTo(0);
    table.boolean('shows_net').notNullable().defaultTo(false);
  });
  await db('price_lists').insert({ key: 'wholesale', name: 'Veľkoobchod' });

  await db.schema.alterTable('accounts', (table) => table.text('price_group'));
  await db.raw(`create index accounts_price_group_index on accounts (price_group)
    where price_group is not null`);
  await db.schema.alterTable('orders', (table) => table.text('price_group'));
  await db.schema.alterTable('order_lines', (table) => table.json('breaks'));
}
