import type { Knex } from 'knex';
import { link, moment, partOf, tally } from './columns';

export async function up(db: Knex): Promise<void> {
  await db.schema.createTable('carts', (table) => {
    table.increments('id');
    link(table, 'account_id', 'accounts').onDelete('CASCADE');
    table.integer('company');
    table.integer('payment');
    table.text('pickup_point_id');
    table.text('country');
    table.integer('voucher_id');
    table.integer('gift_id');
    table.json('service_ids').notNullable();
    table.json('details').notNullable();
    table.json('vat_proof');
    table.json('recent_add_keys').notNullable();
    table.text('seen');
    tally(table, 'revision');
    moment(table, 'changed_at').notNullable();
    table.unique(['account_id']);
  });

  await db.schema.createTable('cart_items', (table) => {
    table.increments('id');
    partOf(table, 'cart_id', 'carts');
    partOf(table, 'product_id', 'products');
    table.integer('quantity').notNullable();
    table.unique(['cart_id', 'product_id']);
  });
}
