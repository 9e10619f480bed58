import { createRequire } from 'node:module';
import type Driver from 'better-sqlite3';
import { OperatorError } from '../../common/refusal';
import { isBusy } from './busy';
import { refuseNewer } from './migrate';
import { type Dump, type TableOutline, isCopied, quote, selectAll, toColumn, toRow } from './dump';
import { SMALL_CACHE } from './sqlite-connection';

type Connection = Driver.Database;

function connect(file: string, options: Driver.Options): Connection {
  const Sqlite = createRequire(import.meta.url)('better-sqlite3') as typeof Driver;
  return new Sqlite(file, { fileMustExist: true, ...options });
}

function pluck<Value>(connection: Connection, sql: string, ...bindings: string[]): Value[] {
  return connection
    .prepare<string[], Value>(sql)
    .pluck()
    .all(...bindings);
}

/** Without virtual tables and the shadow tables behind them. */
function tableNames(connection: Connection): string[] {
  const sql = `select name from pragma_table_list
    where schema = 'main' and type = 'table' and name not glob 'sqlite_*' order by name`;
  return pluck(connection, sql);
}

function migrationsOf(connection: Connection): string[] {
  if (!tableNames(connection).includes('migrations')) return [];
  return pluck(connection, 'select name from migrations order by id');
}

function outlineTable(connection: Connection, name: string): TableOutline {
  const columns = connection.pragma(`table_info(${quote(name)})`) as {
    name: string;
    type: string;
  }[];
  const [rows = 0] = pluck<number>(connection, `select count(*) from ${quote(name)}`);
  const [lastId] = pluck<number>(
    connection,
    'select seq from sqlite_sequence where name = ?',
    name,
  );
  return { name, columns: columns.map(toColumn), rows, lastId };
}

function inspect<Result>(file: string, look: (connection: Connection) => Result): Result {
  const connection = connect(file, { readonly: true });
  try {
    connection.pragma(SMALL_CACHE);
    return look(connection);
  } finally {
    connection.close();
  }
}

/** The usual connection would write to the file just by opening and closing it. */
export function refuseNewerSqlite(file: string): void {
  refuseNewer('The database', inspect(file, migrationsOf));
}

/** Blocks until it has read the whole file. */
export function findSqliteDamage(file: string): string | undefined {
  const [verdict] = inspect(file, (connection) =>
    pluck<string>(connection, 'pragma integrity_check(1)'),
  );
  return verdict === 'ok' ? undefined : verdict;
}

function takeDump(connection: Connection): Dump {
  const size = 'select page_count * page_size from pragma_page_count, pragma_page_size';
  return {
    migrations: migrationsOf(connection),
    tables: tableNames(connection)
      .filter(isCopied)
      .map((name) => outlineTable(connection, name)),
    bytes: pluck<number>(connection, size)[0] ?? 0,
    *read(table) {
      const query = connection.prepare<[], Record<string, unknown>>(
        `${selectAll(table)} not indexed`,
      );
      for (const stored of query.iterate()) yield toRow(table, stored);
    },
    close: async () => void connection.close(),
  };
}

/** With `isAlone`, no other process may have the database open until the dump is closed. */
export function openSqliteDump(file: string, { isAlone = false } = {}): Dump {
  const connection = connect(file, isAlone ? { timeout: 0 } : { readonly: true });
  try {
    connection.exec(isAlone ? 'pragma locking_mode = exclusive; begin exclusive' : 'begin');
    connection.pragma(SMALL_CACHE);
    return takeDump(connection);
  } catch (error) {
    connection.close();
    if (isAlone && isBusy(error))
      throw new OperatorError(`${file} is in use. Stop the shop first.`);
    throw error;
  }
}

/** A few pages at a time, all of one moment. */
export async function copySqlite(file: string, copy: string): Promise<void> {
  const connection = connect(file, { readonly: true });
  try {
    // Without an open reading, each write to the shop would make the copy start over.
    connection.exec('begin; select count(*) from sqlite_schema');
    await connection.backup(copy);
  } finally {
    connection.close();
  }
}
