import type { Knex } from 'knex';
import { flag, moment, partOf, words } from './columns';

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

export async function up(db: Knex): Promise<void> {
  await createPosts(db);
}
