import type { Knex } from 'knex';
import { moment, tally } from './columns';

export async function up(db: Knex): Promise<void> {
  await db.schema.createTable('settings', (table) => {
    table.text('key').primary();
    table.text('value').notNullable();
  });

  await db.schema.createTable('secrets', (table) => {
    table.text('name').primary();
    table.text('value').notNullable();
  });

  await db.schema.createTable('versions', (table) => {
    table.text('topic').primary();
    table.bigInteger('value').notNullable();
  });

  await db.schema.createTable('changed_records', (table) => {
    table.text('topic').notNullable();
    table.integer('record_id').notNullable();
    table.bigInteger('version').notNullable();
    table.primary(['topic', 'record_id']);
    table.index(['topic', 'version']);
  });

  await db.schema.createTable('counters', (table) => {
    table.text('name').primary();
    table.bigInteger('value').notNullable();
  });

  await db.schema.createTable('sessions', (table) => {
    table.text('id_hash').primary();
    table.integer('account_id').index();
    table.json('content').notNullable();
    moment(table, 'expires_at').notNullable();
  });

  await db.schema.createTable('allowances', (table) => {
    table.text('key').primary();
    tally(table, 'used');
    moment(table, 'expires_at').notNullable();
  });

  await db.schema.createTable('jobs', (table) => {
    table.increments('id');
    table.text('name').notNullable();
    table.json('payload').notNullable();
    table.text('unique_key').unique();
    tally(table, 'attempts');
    table.text('last_error');
    moment(table, 'run_at').notNullable();
    moment(table, 'failed_at');
    moment(table, 'created_at').notNullable();
    table.index(['name', 'run_at']);
  });
}
