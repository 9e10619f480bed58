import type { Knex } from 'knex';
import { flag, link, moment, money, partOf, words } from './columns';

async function createPosts(db: Knex): Promise<void> {
  await db.schema.createTable('member_posts', (table) => {
    table.increments('id');
    table.text('name').notNullable();
    words(table, 'html');
    flag(table, 'active');
    moment(table, 'published_at');
  });

  await db.schema.createTable('member_files', (table) => {
    table.increments('id');
    partOf(table, 'post_id', 'member_posts');
    table.text('token').notNullable().unique();
    table.text('name').notNullable();
    table.integer('bytes').notNullable();
    // Only a picture has these.
    table.integer('width');
    table.integer('height');
    table.index('post_id');
  });
}

async function createInfluencers(db: Knex): Promise<void> {
  await db.schema.createTable('influencer_vouchers', (table) => {
    partOf(table, 'voucher_id', 'vouchers');
    partOf(table, 'account_id', 'accounts');
    // Hundredths of a percent.
    table.integer('rate').notNullable();
    moment(table, 'assigned_at').notNullable();
    table.primary(['voucher_id']);
    table.index('account_id');
  });

  await db.schema.createTable('influencer_sales', (table) => {
    partOf(table, 'order_id', 'orders');
    partOf(table, 'account_id', 'accounts');
    link(table, 'voucher_id', 'vouchers').notNullable();
    // Both rates are those of the moment when the order was placed.
    table.integer('rate').notNullable();
    table.double('czk_rate').notNullable();
    flag(table, 'is_cancelled');
    money(table, 'turnover').notNullable().defaultTo(0);
    money(table, 'commission').notNullable().defaultTo(0);
    table.primary(['order_id']);
    table.index(['account_id', 'voucher_id']);
  });
}

async function createVotes(db: Knex): Promise<void> {
  await db.schema.createTable('votes', (table) => {
    table.increments('id');
    table.text('hash').notNullable().unique();
    flag(table, 'active');
    // A vote that was never open is a draft.
    flag(table, 'was_opened');
  });

  await db.schema.createTable('vote_texts', (table) => {
    partOf(table, 'vote_id', 'votes');
    table.text('language').notNullable();
    table.text('name').notNullable();
    words(table, 'description');
    table.json('choices').notNullable();
    table.primary(['vote_id', 'language']);
  });

  await db.schema.createTable('ballots', (table) => {
    table.increments('id');
    partOf(table, 'vote_id', 'votes');
    // Null once the voter's account is erased.
    table.text('email');
    // The position among the choices, from 1.
    table.integer('choice').notNullable();
    table.text('token_hash').notNullable().unique();
    flag(table, 'is_confirmed');
    moment(table, 'created_at').notNullable();
    table.unique(['email', 'vote_id']);
    table.index(['vote_id', 'is_confirmed', 'choice']);
  });
}

export async function up(db: Knex): Promise<void> {
  await createPosts(db);
  await createVotes(db);
  await createInfluencers(db);
}
