import type { Knex } from 'knex';
import { link, moment, money, partOf, words } from './columns';

export async function up(db: Knex): Promise<void> {
  // Labels that a carrier hands over together with a batch of new packets.
  await db.schema.createTable('label_sheets', (table) => {
    table.increments('id');
    table.integer('packet_count').notNullable();
    table.binary('pdf').notNullable();
    moment(table, 'created_at').notNullable();
  });

  // The row is written before the carrier is asked, and an order can have only one.
  await db.schema.createTable('packets', (table) => {
    table.increments('id');
    partOf(table, 'order_id', 'orders');
    table.text('carrier').notNullable();
    table.text('state').notNullable().index();
    table.integer('revision').notNullable();
    money(table, 'cod').notNullable();
    words(table, 'carrier_id');
    words(table, 'barcode');
    words(table, 'cause');
    link(table, 'sheet_id', 'label_sheets').onDelete('SET NULL').index();
    moment(table, 'created_at').notNullable();
    table.unique(['order_id']);
  });

  await db.schema.createTable('parcel_states', (table) => {
    partOf(table, 'order_id', 'orders');
    table.text('tracking_number').notNullable();
    table.text('state').notNullable();
    words(table, 'text');
    moment(table, 'checked_at').notNullable();
    table.primary(['order_id']);
  });
}
