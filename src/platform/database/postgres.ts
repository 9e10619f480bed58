import knex, { type Knex } from 'knex';
import { WatchfulClient } from './knex-internals';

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
