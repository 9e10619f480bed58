import type { Database as Connection, RunResult, Statement } from 'better-sqlite3';
import { LRUCache } from 'lru-cache';
import { fold } from '../../common/text';

type Row = Record<string, unknown>;

interface Prepared {
  statement: Statement;
  columns: { name: string; type: string | null }[];
  /** Copying it gives every row the same shape at once. */
  blankRow: Row;
}

const statementCaches = new WeakMap<Connection, LRUCache<string, Prepared>>();
const SCHEMA_CHANGE = /^\s*(create|alter|drop)\s/i;

/** 2 MB for the driver's 16. The system keeps the file's pages too, and can give that room back. */
export const SMALL_CACHE = 'cache_size = -2000';

export function prepare(connection: Connection, sql: string): Prepared {
  const cache = statementCaches.get(connection);
  const cached = cache?.get(sql);
  if (cached) return cached;

  // With a bare mark as its limit, SQLite compiles the statement again for every run.
  const statement = connection.prepare(sql.replaceAll(' limit ?', ' limit cast(? as integer)'));
  // The driver builds arrays twice as fast as objects.
  const columns = statement.reader ? statement.raw().columns() : [];
  const blankRow = Object.fromEntries(columns.map(({ name }) => [name, null]));
  const prepared = { statement, columns, blankRow };
  if (SCHEMA_CHANGE.test(sql)) cache?.clear();
  else cache?.set(sql, prepared);
  return prepared;
}

/** The driver binds every number as a float, which a text column would store as `5.0`. */
function toBinding(value: unknown): unknown {
  if (typeof value === 'boolean') return value ? 1n : 0n;
  if (value instanceof Date) return value.valueOf();
  return Number.isSafeInteger(value) ? BigInt(value as number) : value;
}

function toRow({ columns, blankRow }: Prepared, values: unknown[]): Row {
  const row = { ...blankRow };
  columns.forEach(({ name, type }, index) => {
    const value = values[index];
    if (type === 'boolean' && value !== null) row[name] = value === 1;
    else if (type === 'json' && typeof value === 'string') row[name] = JSON.parse(value);
    else row[name] = value;
  });
  return row;
}

/** The rows of a query, or the summary of a write. */
export function runStatement(
  connection: Connection,
  sql: string,
  values: readonly unknown[] = [],
): Row[] | RunResult {
  const prepared = prepare(connection, sql);
  const { statement } = prepared;
  const bindings = values.map(toBinding);
  if (!statement.reader) return statement.run(bindings);
  return (statement.all(bindings) as unknown[][]).map((each) => toRow(prepared, each));
}

export function setUp(connection: Connection, done: (error: unknown) => void): void {
  try {
    connection.pragma('journal_mode = WAL');
    connection.pragma('synchronous = FULL');
    connection.pragma('foreign_keys = ON');
    connection.pragma(SMALL_CACHE);
    // SQLite's own wait for a lock would block the event loop.
    connection.pragma('busy_timeout = 0');
    connection.function('fold', { deterministic: true }, (text: unknown) =>
      fold(String(text ?? '')),
    );
    statementCaches.set(connection, new LRUCache({ max: 500 }));
    done(null);
  } catch (error) {
    done(error);
  }
}
