import type { Knex } from 'knex';
import { isPostgres } from './index';

type Queries<Result> = Record<keyof Result, Knex.QueryBuilder>;

async function runEach<Result>(queries: Queries<Result>, connection?: unknown): Promise<Result> {
  const results: [string, unknown][] = [];
  for (const [name, query] of Object.entries<Knex.QueryBuilder>(queries)) {
    results.push([name, await (connection ? query.connection(connection) : query)]);
  }
  return Object.fromEntries(results) as Result;
}

/** All the queries see the database at one moment. Unlike `transact`, it holds up no writer. */
export async function readTogether<Result>(db: Knex, queries: Queries<Result>): Promise<Result> {
  if (db.isTransaction) return runEach(queries);
  const client = db.client as Knex.Client;
  const begin = isPostgres(db) ? 'BEGIN ISOLATION LEVEL REPEATABLE READ' : 'BEGIN DEFERRED';
  const connection: unknown = await client.acquireConnection();
  try {
    await db.raw(begin).connection(connection);
    try {
      return await runEach(queries, connection);
    } finally {
      await db.raw('ROLLBACK').connection(connection);
    }
  } finally {
    await client.releaseConnection(connection);
  }
}
