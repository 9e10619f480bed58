import type { Database as Connection, Statement } from 'better-sqlite3';
import knex, { type Knex } from 'knex';
import BetterSqliteClient from 'knex/lib/dialects/better-sqlite3/index.js';
import { LRUCache } from 'lru-cache';
import { fold } from '../../common/text';
import { retryWhileBusy } from './busy';

interface Query {
  sql: string;
  bindings?: unknown[];
  response?: unknown;
  context?: { lastID: number | bigint; changes: number };
}

interface Runner {
  run(): Promise<unknown>;
}

type Row = Record<string, unknown>;

interface Prepared {
  statement: Statement;
  columns: { name: string; type: string | null }[];
  /** Copying it gives every row the same shape at once. */
  blankRow: Row;
}

const statementCaches = new WeakMap<Connection, LRUCache<string, Prepared>>();
const SCHEMA_CHANGE = /^\s*(create|alter|drop)\s/i;

function prepare(connection: Connection, sql: string): Prepared {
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

function run(connection: Connection, query: Query): Query {
  const prepared = prepare(connection, query.sql);
  const { statement } = prepared;
  const bindings = query.bindings?.map(toBinding) ?? [];
  if (statement.reader) {
    query.response = (statement.all(bindings) as unknown[][]).map((each) => toRow(prepared, each));
    return query;
  }
  const result = statement.run(bindings);
  query.response = result;
  query.context = { lastID: result.lastInsertRowid, changes: result.changes };
  return query;
}

/** On a full disk SQLite may end a transaction by itself. No later step of it may run alone. */
function afterOwnRollback(query: Query): Query {
  if (query.sql === 'ROLLBACK') return query;
  throw new Error('The transaction has been rolled back');
}

/** Knex's client with cached statements, and booleans and JSON read as PostgreSQL reads them. */
class SqliteClient extends BetterSqliteClient {
  declare transacting?: boolean;

  async _query(connection: Connection, query: Query): Promise<Query> {
    // A deferred transaction would fail half-way against a second writer. This one fails at once,
    // and `transact` tries again after it has given the connection back to the readers.
    if (query.sql === 'BEGIN;') return run(connection, { ...query, sql: 'BEGIN IMMEDIATE' });
    if (connection.inTransaction) return run(connection, query);
    if (this.transacting) return afterOwnRollback(query);
    if (!prepare(connection, query.sql).statement.readonly) return run(connection, query);
    return retryWhileBusy(async () => run(connection, query));
  }

  /** A lone write waits for the lock as a transaction does: without keeping the connection. */
  override runner(builder: Knex.QueryBuilder): unknown {
    const runner = super.runner(builder) as Runner;
    if (this.transacting) return runner;
    const attempt = (): Promise<unknown> => (super.runner(builder) as Runner).run();
    return Object.assign(runner, { run: () => retryWhileBusy(attempt) });
  }
}

function setUp(connection: Connection, done: (error: unknown) => void): void {
  try {
    connection.pragma('journal_mode = WAL');
    connection.pragma('synchronous = FULL');
    connection.pragma('foreign_keys = ON');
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
