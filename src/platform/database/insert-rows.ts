import type { Knex } from 'knex';
import type { NewRow } from './tables';
import { onlyRow } from './written-sql';

/** Rows are checked wherever the name of their table is known. */
type Insertable<Name> = Name extends Knex.TableNames ? NewRow<Name> : object;

/** SQLite keeps a compiled statement for each number of rows, and its size grows with them. */
const MOST_ROWS = 50;

/** Neighbours with the same columns share a statement, so order and defaults are both kept. */
function toBatches(rows: object[]): object[][] {
  const batches: object[][] = [];
  let lastColumns = '';
  for (const row of rows) {
    const cells = Object.entries(row).filter(([, value]) => value !== undefined);
    const columns = cells.map(([name]) => name).join();
    const last = batches.at(-1);
    if (columns && columns === lastColumns && last && last.length < MOST_ROWS)
      last.push(Object.fromEntries(cells));
    else batches.push([Object.fromEntries(cells)]);
    lastColumns = columns;
  }
  return batches;
}

/**
 * Knex's `insert` for any number of rows. By itself it fails on none and on over 500, and on SQLite
 * puts null in place of a default. `finish` adds such steps as `onConflict` and `returning`.
 */
export async function insertRows<Name extends string, Returned = unknown>(
  db: Knex,
  table: Name,
  rows: Insertable<Name>[],
  finish: (insert: Knex.QueryBuilder) => Knex.QueryBuilder = (insert) => insert,
): Promise<Returned[]> {
  const answers: Returned[][] = [];
  for (const batch of toBatches(rows)) {
    answers.push((await finish(db<object>(table).insert(batch))) as Returned[]);
  }
  return answers.flat();
}

export async function insertRow<Name extends string>(
  db: Knex,
  table: Name,
  row: Insertable<Name>,
): Promise<number> {
  const ids = await insertRows<Name, { id: number }>(db, table, [row], (insert) =>
    insert.returning('id'),
  );
  return onlyRow(ids).id;
}
