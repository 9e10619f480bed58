import type { Knex } from 'knex';
import { link, moment, money, partOf, words } from './columns';

export async function up(db: Knex): Promise<void> {
  await db.schema.createTable('invoices', (table) => {
    table.increments('id');
    table.text('number').notNullable().unique();
    // What the number was made of, so that gaps can be found after the format has changed.
    table.bigInteger('sequence').notNullable().defaultTo(0);
    words(table, 'number_format');
    table.text('kind').notNullable();
    link(table, 'order_id', 'orders').notNullable().index();
    table.bigInteger('order_number').notNullable();
    table.integer('revision').notNullable();
    table.text('corrects');
    table.text('reason');
    for (const name of ['language', 'currency', 'tax_regime', 'tax_country']) {
      table.text(name).notNullable();
    }
    table.text('issued_on').notNullable().index();
    table.text('supplied_on').notNullable().index();
    table.integer('payment');
    for (const name of ['seller', 'buyer', 'delivery_address', 'lines', 'vat_totals']) {
      table.json(name).notNullable();
    }
    for (const name of ['alignment', 'total', 'vat', 'vat_eur']) money(table, name).notNullable();
    table.double('exchange_rate');
    table.text('exchange_day');
    moment(table, 'created_at').notNullable();
  });

  await db.raw("create index invoices_credit_index on invoices (id) where kind = 'credit_note'");

  // Sales abroad are held against the OSS limit from this index.
  await db.raw(`create index invoices_abroad_index
    on invoices (supplied_on, tax_regime, currency, exchange_rate, total, vat, alignment)
    where delivery_address ->> 'country' <> 'sk'`);

  // Documents that have no number yet, because their exchange rate is not known.
  await db.schema.createTable('invoice_drafts', (table) => {
    table.increments('id');
    partOf(table, 'order_id', 'orders');
    table.json('content').notNullable();
    table.index('order_id');
  });

  // The rate in force on a day, which after a weekend or a holiday was published earlier.
  await db.schema.createTable('exchange_rates', (table) => {
    table.text('day').primary();
    table.double('czk_per_eur').notNullable();
    table.text('published_on').notNullable();
  });
}
