import knex, { type Knex } from 'knex';

export async function openPostgres(connectionString: string): Promise<Knex> {
  const { types } = (await import('pg')).default;
  // Counts, sums and moments all fit a JavaScript number; the driver would return them as text.
  types.setTypeParser(types.builtins.INT8, Number);
  types.setTypeParser(types.builtins.NUMERIC, Number);
  return knex({
    client: 'pg',
    connection: { connectionString },
    compileSqlOnError: false,
    acquireConnectionTimeout: 20_000,
    pool: { min: 0, max: 10 },
  });
}
