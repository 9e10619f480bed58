import type { Knex } from 'knex';
import { flag, link, moment, money, partOf, tally, words } from './columns';

async function createLedger(db: Knex): Promise<void> {
  await db.schema.createTable('point_balances', (table) => {
    partOf(table, 'account_id', 'accounts');
    table.bigInteger('balance').notNullable().defaultTo(0);
    table.primary(['account_id']);
  });

  await db.schema.createTable('point_entries', (table) => {
    table.increments('id');
    partOf(table, 'account_id', 'accounts');
    table.bigInteger('value').notNullable();
    table.text('kind').notNullable();
    // Ties together what one cause gave, took back and let expire, such as `order:12`.
    words(table, 'source');
    table.integer('item_id');
    words(table, 'name');
    table.text('last_day');
    link(table, 'staff_id', 'accounts');
    moment(table, 'created_at').notNullable();
    table.index(['account_id', 'source']);
  });

  // What is left of each credit. A row goes when it is spent or expires.
  await db.schema.createTable('point_lots', (table) => {
    table.increments('id');
    partOf(table, 'account_id', 'accounts');
    words(table, 'source');
    table.bigInteger('remaining').notNullable();
    table.text('last_day').notNullable().index();
    table.index('account_id');
  });

  await db.schema.createTable('referral_codes', (table) => {
    partOf(table, 'account_id', 'accounts');
    table.text('code').notNullable().unique();
    table.primary(['account_id']);
  });
}

async function createCoupons(db: Knex): Promise<void> {
  await db.schema.createTable('coupon_offers', (table) => {
    table.increments('id');
    flag(table, 'active', true);
    // Null in an offer that only a point item gives.
    table.text('obtain_mode');
    table.integer('points_price');
    link(table, 'product_id', 'products').onDelete('SET NULL').unique();
    table.integer('type').notNullable();
    table.bigInteger('value').notNullable();
    money(table, 'amount_from').notNullable();
    link(table, 'gift_id', 'gifts');
    table.integer('activation_days');
    table.integer('valid_days');
    moment(table, 'created_at').notNullable();
  });

  await db.schema.createTable('bought_coupons', (table) => {
    partOf(table, 'voucher_id', 'vouchers');
    partOf(table, 'order_id', 'orders');
    link(table, 'offer_id', 'coupon_offers').notNullable();
    table.integer('product_id').notNullable();
    moment(table, 'withdrawn_at');
    table.primary(['voucher_id']);
    table.index('order_id');
  });
}

async function createItems(db: Knex): Promise<void> {
  await db.schema.createTable('point_items', (table) => {
    table.increments('id');
    table.text('kind').notNullable();
    flag(table, 'active', true);
    flag(table, 'listed', true);
    tally(table, 'price');
    tally(table, 'points');
    link(table, 'guide_id', 'guides').onDelete('CASCADE');
    link(table, 'attachment_id', 'attachments').onDelete('CASCADE');
    link(table, 'offer_id', 'coupon_offers').onDelete('CASCADE');
  });

  await db.schema.createTable('point_item_texts', (table) => {
    partOf(table, 'point_item_id', 'point_items');
    table.text('language').notNullable();
    table.text('name').notNullable();
    table.primary(['point_item_id', 'language']);
  });

  // No foreign key to the item: guides and coupon offers are items without a row of their own.
  await db.schema.createTable('point_claims', (table) => {
    table.increments('id');
    partOf(table, 'account_id', 'accounts');
    table.integer('item_id').notNullable();
    moment(table, 'created_at').notNullable();
    table.unique(['account_id', 'item_id']);
  });
}

export async function up(db: Knex): Promise<void> {
  await createLedger(db);
  await createCoupons(db);
  await createItems(db);
}
