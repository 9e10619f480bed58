import knex, { type Knex } from 'knex';
import { SqliteClient } from './knex-internals';
import { setUp } from './sqlite-connection';

export function openSqlite(filename: string): Knex {
  return knex({
    client: SqliteClient,
    connection: { filename },
    useNullAsDefault: true,
    compileSqlOnError: false,
    acquireConnectionTimeout: 20_000,
    pool: { min: 1, max: 1, afterCreate: setUp },
  });
}
