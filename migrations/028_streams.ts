import type { Knex } from 'knex';
import { flag, link, moment, partOf, tally, words } from './columns';

export async function up(db: Knex): Promise<void> {
  await db.schema.createTable('video_streams', (table) => {
    table.increments('id');
    words(table, 'name');
    words(table, 'description');
    words(table, 'url');
    flag(table, 'visible', true);
    flag(table, 'live');
    moment(table, 'started_at');
    tally(table, 'count_user');
    tally(table, 'count_like');
    tally(table, 'count_comment');
    tally(table, 'revision');
  });
  await db.schema.createTable('video_stream_chapters', (table) => {
    table.increments('id');
    partOf(table, 'stream_id', 'video_streams');
    table.integer('type').notNullable();
    words(table, 'title');
    table.json('content').notNullable();
    tally(table, 'sort');
    table.integer('timestamp');
    tally(table, 'revision');
    table.index('stream_id');
  });
  await db.schema.createTable('video_stream_marks', (table) => {
    table.increments('id');
    partOf(table, 'stream_id', 'video_streams');
    table.text('kind').notNullable();
    table.text('visitor').notNullable();
    link(table, 'account_id', 'accounts').onDelete('CASCADE').index();
    table.unique(['stream_id', 'kind', 'visitor']);
  });
  await db.schema.createTable('video_stream_messages', (table) => {
    table.increments('id');
    partOf(table, 'stream_id', 'video_streams');
    partOf(table, 'account_id', 'accounts');
    words(table, 'name');
    words(table, 'text');
    moment(table, 'created_at').notNullable();
    table.index(['stream_id', 'id']);
    table.index('account_id');
  });
}
