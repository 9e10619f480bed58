import type { Knex } from 'knex';

interface Answer<Row> {
  /** SQLite's rows, or PostgreSQL's result. */
  response: Row[] | { rows: Row[] };
}

/**
 * Runs written SQL past the query builder, which costs more than a lookup by key does. For the few
 * queries that most requests make. Values go in `?` marks, never in the text.
 */
export async function selectRows<Row>(
  db: Knex,
  sql: string,
  bindings: readonly (string | number)[] = [],
): Promise<Row[]> {
  const client = db.client as Knex.Client;
  const connection: unknown = await client.acquireConnection();
  try {
    const { response } = (await client.query(connection, { sql, bindings })) as Answer<Row>;
    return Array.isArray(response) ? response : response.rows;
  } finally {
    await client.releaseConnection(connection);
  }
}

/** `?, ?, ?` for `in (…)`. PostgreSQL takes no empty list, so that is `null`, which matches nothing. */
export function marksFor(values: readonly unknown[]): string {
  return values.map(() => '?').join(', ') || 'null';
}
