/**
 * Written SQL, run past the query builder, which costs more than a lookup by key does. For the few
 * queries that most requests make. Values go in `?` marks, never in the text.
 */
import type { Knex } from 'knex';

type Bindings = readonly unknown[];

async function run(db: Knex, sql: string, bindings: Bindings): Promise<unknown> {
  const client = db.client as Knex.Client;
  const connection: unknown = await client.acquireConnection();
  try {
    return ((await client.query(connection, { sql, bindings })) as { response: unknown }).response;
  } finally {
    await client.releaseConnection(connection);
  }
}

/** SQLite answers with the rows, or with a summary of a write; PostgreSQL with its result. */
function rowsIn<Row>(response: unknown): Row[] {
  return Array.isArray(response)
    ? (response as Row[])
    : ((response as { rows?: Row[] }).rows ?? []);
}

export async function selectRows<Row>(
  db: Knex,
  sql: string,
  bindings: readonly (string | number)[] = [],
): Promise<Row[]> {
  return rowsIn(await run(db, sql, bindings));
}

/** Outside a transaction only the builder waits for a lock without keeping the connection. */
export async function writeRows<Returned = never>(
  db: Knex,
  sql: string,
  bindings: Bindings,
): Promise<Returned[]> {
  const write = db.isTransaction
    ? run(db, sql, bindings)
    : db.raw(sql, bindings as Knex.RawBinding[]);
  return rowsIn(await write);
}

export function onlyRow<Row>(rows: readonly Row[]): Row {
  const [row] = rows;
  if (row === undefined) throw new Error('The query returned no row');
  return row;
}

/** `?, ?, ?` for `in (…)`. PostgreSQL takes no empty list, so that is `null`, which matches nothing. */
export function marksFor(values: readonly unknown[]): string {
  return values.map(() => '?').join(', ') || 'null';
}
