import path from 'node:path';
import type { Knex } from 'knex';
import type { Environment } from '../environment';
import { isPostgres } from './knex-internals';
import { openPostgres } from './postgres';
import { openSqlite } from './sqlite';
import { onlyRow } from './written-sql';

export { isBusy, retryWhileBusy } from './busy';
export { insertRow, insertRows } from './insert-rows';
export { isPostgres };
export { appliedMigrations, migrate } from './migrate';
export type { NewRow, Query, RowOf, Table } from './tables';
export {
  givenIds,
  idList,
  marksFor,
  onlyRow,
  selectRows,
  textById,
  writeRows,
} from './written-sql';

/** The connection pool or an open transaction. */
export type Database = Knex;

export function sqliteFile(env: Environment): string {
  return path.join(env.dataDir, 'shop.sqlite');
}

export async function openDatabase(env: Environment): Promise<Database> {
  return env.databaseUrl ? openPostgres(env.databaseUrl) : openSqlite(sqliteFile(env));
}

/** Ends a written query whose rows are about to change. SQLite's one writer needs no row locks. */
export function forUpdate(db: Database): string {
  return db.isTransaction && isPostgres(db) ? 'for update' : '';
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
