import path from 'node:path';
import type { Knex } from 'knex';
import { chunk } from '../../common/lists';
import type { Environment } from '../environment';
import { openPostgres } from './postgres';
import { openSqlite } from './sqlite';

export { isBusy, retryWhileBusy } from './busy';
export { appliedMigrations, migrate } from './migrate';
export { marksFor, selectRows, writeRows } from './written-sql';

/** The connection pool or an open transaction. */
export type Database = Knex;

export function sqliteFile(env: Environment): string {
  return path.join(env.dataDir, 'shop.sqlite');
}

export async function openDatabase(env: Environment): Promise<Database> {
  return env.databaseUrl ? openPostgres(env.databaseUrl) : openSqlite(sqliteFile(env));
}

export function isPostgres(db: Database): boolean {
  return (db.client as Knex.Client).dialect === 'postgresql';
}

/** Ends a written query whose rows are about to change. SQLite's one writer needs no row locks. */
export function forUpdate(db: Database): string {
  return db.isTransaction && isPostgres(db) ? 'for update' : '';
}

export function onlyRow<Row>(rows: readonly Row[]): Row {
  const [row] = rows;
  if (row === undefined) throw new Error('The query returned no row');
  return row;
}

export async function insertRow(db: Database, table: string, row: object): Promise<number> {
  return onlyRow(await db(table).insert(row).returning<{ id: number }[]>('id')).id;
}

/** Takes any number of rows; SQLite refuses more than 500 in one statement. */
export async function insertRows(db: Database, table: string, rows: object[]): Promise<void> {
  for (const batch of chunk(rows, 200)) await db(table).insert(batch);
}

/** Counts the rows of a query, leaving the query itself usable. */
export async function countRows(query: Knex.QueryBuilder): Promise<number> {
  const counting = query.clone().clearSelect().clearOrder().count({ total: '*' });
  return onlyRow((await counting) as { total: number }[]).total;
}

/** A `LIKE ? ESCAPE '\'` pattern in which the text itself has no wildcards. */
export function containsPattern(text: string): string {
  return `%${text.replace(/[\\%_]/g, '\\$&')}%`;
}
