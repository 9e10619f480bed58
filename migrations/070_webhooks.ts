import type { Knex } from 'knex';
import { flag, link, moment, partOf, tally, words } from './columns';

export async function up(db: Knex): Promise<void> {
  await db.schema.createTable('webhooks', (table) => {
    table.increments('id');
    table.text('url').notNullable();
    table.text('events').notNullable();
    table.text('secret').notNullable();
    link(table, 'token_id', 'api_tokens');
    flag(table, 'active', true);
    flag(table, 'may_be_private');
    flag(table, 'is_held');
    tally(table, 'failures');
    words(table, 'last_failure');
    moment(table, 'failing_since');
    moment(table, 'rests_until');
    moment(table, 'busy_until');
    moment(table, 'created_at').notNullable();
  });
  await db.schema.createTable('webhook_positions', (table) => {
    partOf(table, 'webhook_id', 'webhooks');
    table.text('kind').notNullable();
    moment(table, 'since').notNullable();
    words(table, 'cursor');
    table.primary(['webhook_id', 'kind']);
  });
  await db.schema.createTable('webhook_deliveries', (table) => {
    table.increments('id');
    partOf(table, 'webhook_id', 'webhooks');
    table.text('message_id').notNullable();
    table.text('type').notNullable();
    table.text('kind').notNullable();
    table.text('key').notNullable();
    table.text('state').notNullable();
    flag(table, 'is_bulk');
    flag(table, 'is_fleeting');
    tally(table, 'attempts');
    words(table, 'outcome');
    moment(table, 'occurred_at').notNullable();
    moment(table, 'queued_at').notNullable();
    moment(table, 'next_at').notNullable();
    moment(table, 'tried_at');
    words(table, 'data');
    words(table, 'body');
    table.index(['webhook_id', 'state', 'is_bulk', 'next_at', 'id'], 'webhook_deliveries_turn');
    table.index(['kind', 'key']);
  });
}
