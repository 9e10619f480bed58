import type { Knex } from 'knex';
import { marksFor, onlyRow, writeRows } from './written-sql';

const MOST_ROWS = 200;

interface Run {
  columns: string;
  rows: unknown[][];
}

function quoted(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

/** Neighbours with the same columns share a statement, so order and defaults are both kept. */
function toRuns(rows: object[]): Run[] {
  const runs: Run[] = [];
  for (const row of rows) {
    const cells = Object.entries(row).filter(([, value]) => value !== undefined);
    const columns = cells.map(([name]) => quoted(name)).join();
    const values = cells.map(([, value]) => value as unknown);
    const last = runs.at(-1);
    if (columns && last?.columns === columns && last.rows.length < MOST_ROWS)
      last.rows.push(values);
    else runs.push({ columns, rows: [values] });
  }
  return runs;
}

function valuesSql({ columns, rows }: Run): string {
  if (!columns) return 'default values';
  return `(${columns}) values ${rows.map((values) => `(${marksFor(values)})`).join()}`;
}

/**
 * Inserts any number of rows, whose columns may differ, as plain `VALUES`; for SQLite, Knex builds a
 * slower union and puts null in place of a default. `ending` is SQL, such as `returning id`.
 */
export async function insertRows<Returned = never>(
  db: Knex,
  table: string,
  rows: object[],
  ending = '',
): Promise<Returned[]> {
  const returned: Returned[] = [];
  for (const run of toRuns(rows)) {
    const sql = `insert into ${quoted(table)} ${valuesSql(run)} ${ending}`;
    returned.push(...(await writeRows<Returned>(db, sql, run.rows.flat())));
  }
  return returned;
}

export async function insertRow(db: Knex, table: string, row: object): Promise<number> {
  return onlyRow(await insertRows<{ id: number }>(db, table, [row], 'returning id')).id;
}
