import type { Knex } from 'knex';
import { isPostgres, withConnection } from './knex-internals';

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
  const begin = isPostgres(db) ? 'BEGIN ISOLATION LEVEL REPEATABLE READ' : 'BEGIN DEFERRED';
  return withConnection(db, async (connection) => {
    await db.raw(begin).connection(connection);
    try {
      return await runEach(queries, connection);
    } finally {
      await db.raw('ROLLBACK').connection(connection);
    }
  });
}
