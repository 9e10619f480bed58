import type { Knex } from 'knex';
import { flag, link, moment, partOf, words } from './columns';

async function createReviews(db: Knex): Promise<void> {
  await db.schema.createTable('reviews', (table) => {
    table.increments('id');
    // A review without a product is about the whole shop.
    link(table, 'product_id', 'products').onDelete('CASCADE');
    link(table, 'account_id', 'accounts').onDelete('SET NULL');
    table.integer('order_id').index();
    table.text('name').notNullable();
    words(table, 'text');
    words(table, 'pros');
    words(table, 'cons');
    table.integer('rating').notNullable().checkBetween([1, 5]);
    table.boolean('recommends');
    table.json('avatar');
    table.text('language').notNullable();
    flag(table, 'verified');
    table.text('status').notNullable();
    moment(table, 'created_at').notNullable();
    table.index(['product_id', 'status', 'created_at']);
    table.index(['status', 'created_at']);
    table.index(['status', 'rating', 'id']);
    table.index('account_id');
  });

  await db.schema.createTable('review_invitations', (table) => {
    partOf(table, 'order_id', 'orders');
    moment(table, 'sent_at').notNullable();
    table.primary(['order_id']);
  });
}

async function createVideoChapters(db: Knex): Promise<void> {
  // Chapters belong to the video, so every product that shows it shares them.
  await db.schema.createTable('video_chapters', (table) => {
    table.increments('id');
    table.text('video_id').notNullable();
    table.integer('seconds').notNullable();
    table.unique(['video_id', 'seconds']);
  });

  await db.schema.createTable('video_chapter_texts', (table) => {
    partOf(table, 'chapter_id', 'video_chapters');
    table.text('language').notNullable();
    table.text('name').notNullable();
    words(table, 'description');
    table.primary(['chapter_id', 'language']);
  });
}

export async function up(db: Knex): Promise<void> {
  await createReviews(db);
  await createVideoChapters(db);
}
