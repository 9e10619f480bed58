/**
 * All that reaches past Knex's documented interface. It is written against Knex 3.3.0, which
 * package.json pins exactly: read each part against Knex's source before raising that version.
 */
import type { Database as Connection } from 'better-sqlite3';
import type { Knex } from 'knex';
import BetterSqliteClient from 'knex/lib/dialects/better-sqlite3/index.js';
import PostgresClient from 'knex/lib/dialects/postgres/index.js';
import type { Client as PostgresConnection } from 'pg';
import { takeTurns } from '../turns';
import { LONGEST_WAIT_MS, retryWhileBusy } from './busy';
import { prepare, runStatement } from './sqlite-connection';

interface Query {
  sql: string;
  bindings?: readonly unknown[];
  response?: unknown;
  context?: { lastID: number | bigint; changes: number };
}

interface Runner {
  run(): Promise<unknown>;
}

function run(connection: Connection, query: Query): Query {
  const response = runStatement(connection, query.sql, query.bindings);
  query.response = response;
  if (!Array.isArray(response))
    query.context = { lastID: response.lastInsertRowid, changes: response.changes };
  return query;
}

/** On a full disk SQLite may end a transaction by itself. No later step of it may run alone. */
function afterOwnRollback(query: Query): Query {
  if (query.sql === 'ROLLBACK') return query;
  throw new Error('The transaction has been rolled back');
}

/** Knex's client with cached statements, and booleans and JSON read as PostgreSQL reads them. */
export class SqliteClient extends BetterSqliteClient {
  declare transacting?: boolean;
  /** The pool's only one. A transaction's own client never learns it. */
  private connection?: Connection;

  /** SQLite answers without leaving the event loop, so a run of queries would hold up everyone. */
  override async acquireConnection(): Promise<unknown> {
    await takeTurns();
    this.connection = (await super.acquireConnection()) as Connection;
    return this.connection;
  }

  /**
   * The pool's timers and promises cost more than a lookup by key. While nobody holds the connection
   * a read can do without them, as it ends before anyone can ask. Nothing means: go through the pool.
   */
  readWhileIdle(query: Query): unknown {
    const { connection, pool } = this;
    const isIdle = pool && 'numUsed' in pool && pool.numUsed() === 0;
    if (!connection || !isIdle) return undefined;
    try {
      if (!prepare(connection, query.sql).statement.readonly) return undefined;
      const rows = runStatement(connection, query.sql, query.bindings);
      this.emit('query', query);
      return rows;
    } catch {
      // The usual way waits for a lock, and names the query in its error.
      return undefined;
    }
  }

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

/** SQLSTATEs of a broken connection, and of a server that is stopping or starting. */
const SERVER_GONE = /^(08...|57P0[123])$/;

/** Their codes, such as ECONNREFUSED, do not say that it was the database. */
const connectionErrors = new WeakSet<object>();

export function isUnreachable(error: unknown): boolean {
  return connectionErrors.has(error as object);
}

export class WatchfulClient extends PostgresClient {
  override async acquireRawConnection(): Promise<PostgresConnection> {
    try {
      const connection = await super.acquireRawConnection();
      // Left to itself, PostgreSQL waits for a lock for ever, and the pool runs dry.
      await connection.query(`set lock_timeout = ${LONGEST_WAIT_MS}`);
      return connection;
    } catch (error) {
      connectionErrors.add(error as object);
      throw error;
    }
  }

  override async _query(connection: PostgresConnection, query: unknown): Promise<unknown> {
    try {
      return await super._query(connection, query);
    } catch (error) {
      // Knex marks a connection that has ended in this way, and never hands it out again.
      const marks = connection as { __knex__disposed?: unknown };
      if (SERVER_GONE.test(String((error as { code?: string }).code)))
        marks.__knex__disposed = error;
      if (marks.__knex__disposed) connectionErrors.add(error as object);
      throw error;
    }
  }
}

export function isPostgres({ client }: Knex | Knex.QueryBuilder): boolean {
  return (client as Knex.Client).dialect === 'postgresql';
}

/** An empty query on the same database or transaction. */
export function queryBeside({ client }: Knex.QueryBuilder): Knex.QueryBuilder {
  return client.queryBuilder();
}

export async function withConnection<Result>(
  db: Knex,
  work: (connection: unknown) => Promise<Result>,
): Promise<Result> {
  const client = db.client as Knex.Client;
  const connection: unknown = await client.acquireConnection();
  try {
    return await work(connection);
  } finally {
    await client.releaseConnection(connection);
  }
}

/** Returns the driver's own answer. */
export async function runPastBuilder(
  db: Knex,
  sql: string,
  bindings: readonly unknown[],
): Promise<unknown> {
  const client = db.client as Knex.Client;
  const query = { sql, bindings };
  if (client instanceof SqliteClient && !client.transacting) {
    await takeTurns();
    const rows = client.readWhileIdle(query);
    if (rows) return rows;
  }
  return withConnection(db, async (connection) => {
    const { response } = (await client.query(connection, query)) as Query;
    return response;
  });
}
