/**
 * Written SQL, run past the query builder, which costs more than a lookup by key does. For the few
 * queries that most requests make. Values go in `?` marks, never in the text.
 */
import type { Knex } from 'knex';
import { isPostgres, runPastBuilder } from './knex-internals';

export async function selectRows<Row>(
  db: Knex,
  sql: string,
  bindings: readonly (string | number)[] = [],
): Promise<Row[]> {
  const answer = (await runPastBuilder(db, sql, bindings)) as Row[] | { rows: Row[] };
  // SQLite answers with the rows, PostgreSQL with a result that holds them.
  return Array.isArray(answer) ? answer : answer.rows;
}

/** Outside a transaction only the builder waits for a lock without keeping the connection. */
export async function writeRows(db: Knex, sql: string, bindings: unknown[]): Promise<void> {
  if (db.isTransaction) await runPastBuilder(db, sql, bindings);
  else await db.raw(sql, bindings as Knex.RawBinding[]);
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

/**
 * A query for the `id`s of one JSON array. With a mark for each id, every length of a long list
 * would be another statement for SQLite to compile and keep.
 */
export function givenIds(db: Knex): string {
  return isPostgres(db)
    ? 'select value::bigint as id from json_array_elements_text(?::json)'
    : 'select value as id from json_each(?)';
}

/** `givenIds` for `whereIn`, where a list may hold thousands. */
export function idList(db: Knex, ids: number[]): Knex.QueryBuilder {
  return db.select('id').from(db.raw(`(${givenIds(db)}) as given`, [JSON.stringify(ids)]));
}

/** A value for an update of several rows, which gives each row its own text. */
export function textById(db: Knex, texts: [id: number, text: string][]): Knex.Raw {
  return db.raw(`case id ${texts.map(() => 'when ? then ?').join(' ')} end`, texts.flat());
}
