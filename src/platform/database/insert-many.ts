import type { Knex } from 'knex';

const MOST_ROWS = 200;

interface Run {
  columns: string;
  rows: Knex.Value[][];
}

/** Neighbours with the same columns share a statement, so order and defaults are both kept. */
function toRuns(rows: object[]): Run[] {
  const runs: Run[] = [];
  for (const row of rows) {
    const columns = Object.keys(row).join();
    const values = Object.values(row) as Knex.Value[];
    const last = runs.at(-1);
    if (last?.columns === columns && last.rows.length < MOST_ROWS) last.rows.push(values);
    else runs.push({ columns, rows: [values] });
  }
  return runs;
}

/**
 * Inserts rows whose columns may differ, as plain `VALUES`; for SQLite, Knex builds a slower union
 * and puts null in place of a default. `ending` is SQL, such as `on conflict … returning id`.
 */
export async function insertMany<Returned = never>(
  db: Knex,
  table: string,
  rows: object[],
  ending = '',
): Promise<Returned[]> {
  const returned: Returned[] = [];
  for (const run of toRuns(rows)) {
    const columns = run.columns.split(',');
    const row = `(${columns.map(() => '?').join()})`;
    const values = run.rows.map(() => row).join();
    const sql = `insert into ?? (${columns.map(() => '??').join()}) values ${values} ${ending}`;
    const bindings = [table, ...columns, ...run.rows.flat()];
    const result = (await db.raw(sql, bindings)) as Returned[] | { rows?: Returned[] };
    returned.push(...(Array.isArray(result) ? result : (result.rows ?? [])));
  }
  return returned;
}
