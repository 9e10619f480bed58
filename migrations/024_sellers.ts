import type { Knex } from 'knex';
import { flag, link, moment, money, partOf, tally, words } from './columns';

async function createLedger(db: Knex): Promise<void> {
  await db.schema.createTable('earning_balances', (table) => {
    partOf(table, 'account_id', 'accounts');
    money(table, 'earned').notNullable().defaultTo(0);
    money(table, 'paid').notNullable().defaultTo(0);
    table.primary(['account_id']);
  });

  await db.schema.createTable('earning_entries', (table) => {
    table.increments('id');
    partOf(table, 'account_id', 'accounts');
    table.text('source').notNullable();
    link(table, 'order_id', 'orders').notNullable().index();
    money(table, 'amount').notNullable();
    moment(table, 'available_at');
    moment(table, 'created_at').notNullable();
    table.index(['account_id', 'source']);
    table.index(['account_id', 'amount']);
  });

  await db.schema.createTable('payouts', (table) => {
    table.increments('id');
    partOf(table, 'account_id', 'accounts');
    money(table, 'amount').notNullable();
    words(table, 'note');
    // Made with the form, so that a form sent twice pays once.
    table.text('key');
    link(table, 'staff_id', 'accounts');
    moment(table, 'paid_at').notNullable();
    table.unique(['account_id', 'key']);
  });
}

async function createSellers(db: Knex): Promise<void> {
  await db.schema.createTable('sellers', (table) => {
    table.increments('id');
    partOf(table, 'account_id', 'accounts');
    // Given at approval.
    table.text('slug').unique();
    table.text('name').notNullable();
    for (const name of ['description', 'iban', 'company_number', 'rejection']) words(table, name);
    table.json('picture');
    flag(table, 'is_vat_payer');
    tally(table, 'revision');
    moment(table, 'activated_at');
    moment(table, 'created_at').notNullable();
    table.unique(['account_id']);
  });

  await db.schema.createTable('seller_products', (table) => {
    partOf(table, 'product_id', 'products');
    partOf(table, 'seller_id', 'sellers');
    table.text('review').notNullable();
    // As the seller typed it; the product holds it as HTML.
    words(table, 'description');
    words(table, 'rejection');
    table.primary(['product_id']);
    table.index('seller_id');
  });

  await db.schema.createTable('seller_sales', (table) => {
    table.increments('id');
    partOf(table, 'seller_id', 'sellers');
    link(table, 'order_id', 'orders').notNullable();
    table.integer('product_id').notNullable();
    table.text('name').notNullable();
    flag(table, 'is_download');
    table.bigInteger('euro_rate').notNullable();
    tally(table, 'quantity');
    money(table, 'worth').notNullable();
    money(table, 'commission').notNullable();
    moment(table, 'available_at');
    moment(table, 'created_at').notNullable();
    table.unique(['order_id', 'product_id']);
    table.index('seller_id');
  });
}

async function createCommissions(db: Knex): Promise<void> {
  await db.schema.createTable('commission_types', (table) => {
    table.increments('id');
    table.text('name').notNullable();
    flag(table, 'optional');
    flag(table, 'active', true);
    table.integer('mode').notNullable();
    money(table, 'value').notNullable();
    for (const name of ['trigger', 'cap', 'min', 'max']) money(table, name);
  });

  // Each change of a product's optional types adds a group, and the latest holds.
  await db.schema.createTable('commission_groups', (table) => {
    table.increments('id');
    partOf(table, 'product_id', 'products');
    table.json('type_ids').notNullable();
    moment(table, 'created_at').notNullable();
    table.index('product_id');
  });
}

export async function up(db: Knex): Promise<void> {
  await createLedger(db);
  await createSellers(db);
  await createCommissions(db);
}
