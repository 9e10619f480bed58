import type { Knex } from 'knex';
import { flag, link, moment, money, partOf, tally, words } from './columns';

async function createGifts(db: Knex): Promise<void> {
  await db.schema.createTable('gifts', (table) => {
    table.increments('id');
    flag(table, 'active', true);
    // In EUR. A gift without a lower bound comes only with a voucher.
    money(table, 'amount_min');
    money(table, 'amount_max');
    money(table, 'worth').notNullable().defaultTo(0);
    table.json('picture');
  });

  await db.schema.createTable('gift_texts', (table) => {
    partOf(table, 'gift_id', 'gifts');
    table.text('language').notNullable();
    table.text('name').notNullable();
    table.primary(['gift_id', 'language']);
  });
}

async function createServices(db: Knex): Promise<void> {
  await db.schema.createTable('services', (table) => {
    table.increments('id');
    flag(table, 'active', true);
    table.text('group_key').notNullable();
    money(table, 'price').notNullable();
    money(table, 'price_czk');
    table.text('vat_class').notNullable().defaultTo('standard');
    tally(table, 'position');
  });

  await db.schema.createTable('service_texts', (table) => {
    partOf(table, 'service_id', 'services');
    table.text('language').notNullable();
    table.text('name').notNullable();
    table.primary(['service_id', 'language']);
  });
}

async function createVouchers(db: Knex): Promise<void> {
  await db.schema.createTable('vouchers', (table) => {
    table.increments('id');
    table.text('code').notNullable().unique();
    table.integer('type').notNullable();
    // Cents, or hundredths of a percent.
    table.bigInteger('value').notNullable().defaultTo(0);
    money(table, 'amount_from').notNullable().defaultTo(0);
    link(table, 'gift_id', 'gifts');
    table.text('date_to');
    table.integer('max_uses');
    tally(table, 'uses');
    flag(table, 'active', true);
    // A personal coupon works for this account alone.
    link(table, 'account_id', 'accounts');
    table.json('category_ids').notNullable();
    table.json('product_ids').notNullable();
    words(table, 'note');
    // Until it is activated: the last day to do so, and the days that it will then work for.
    table.text('expired_at');
    table.integer('valid_days');
    moment(table, 'activated_at');
    moment(table, 'created_at').notNullable();
    table.index('account_id');
  });
}

export async function up(db: Knex): Promise<void> {
  await createGifts(db);
  await createServices(db);
  await createVouchers(db);
}
