import { type Database, insertRows, onlyRow } from './database';

const COUNT_ON = 'on conflict (name) do update set value = counters.value + 1 returning value';

/** The next number of a series. Taken inside a transaction, it leaves no gap on a rollback. */
export async function nextNumber(db: Database, name: string, first = 1): Promise<number> {
  const series = { name, value: first };
  return onlyRow(await insertRows<{ value: number }>(db, 'counters', [series], COUNT_ON)).value;
}
