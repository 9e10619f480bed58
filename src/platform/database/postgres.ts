import knex, { type Knex } from 'knex';
import PostgresClient from 'knex/lib/dialects/postgres/index.js';
import type { Client as Connection } from 'pg';
import { LONGEST_WAIT_MS } from './busy';

/** SQLSTATEs of a broken connection, and of a server that is stopping or starting. */
const SERVER_GONE = /^(08...|57P0[123])$/;

/** Their codes, such as ECONNREFUSED, do not say that it was the database. */
const connectionErrors = new WeakSet<object>();

export function isUnreachable(error: unknown): boolean {
  return connectionErrors.has(error as object);
}

class WatchfulClient extends PostgresClient {
  override async acquireRawConnection(): Promise<Connection> {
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

  override async _query(connection: Connection, query: unknown): Promise<unknown> {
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

export async function openPostgres(connectionString: string): Promise<Knex> {
  const { types } = (await import('pg')).default;
  // Counts, sums and moments all fit a JavaScript number; the driver would return them as text.
  types.setTypeParser(types.builtins.INT8, Number);
  types.setTypeParser(types.builtins.NUMERIC, Number);
  return knex({
    client: WatchfulClient,
    connection: {
      connectionString,
      connectionTimeoutMillis: 10_000,
      // A server that vanishes without a word would otherwise be waited for for hours.
      keepAlive: true,
      keepAliveInitialDelayMillis: 10_000,
    },
    compileSqlOnError: false,
    acquireConnectionTimeout: 20_000,
    pool: { min: 0, max: 10 },
    // Knex would print each lost connection to standard output. The caller gets the error anyway.
    log: { warn: () => undefined },
  });
}
