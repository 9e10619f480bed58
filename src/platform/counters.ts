import { type Database, onlyRow } from './database';

/** The next number of a series. Taken inside a transaction, it leaves no gap on a rollback. */
export async function nextNumber(db: Database, name: string, first = 1): Promise<number> {
  const rows = await db('counters')
    .insert({ name, value: first })
    .onConflict('name')
    .merge({ value: db.raw('counters.value + 1') })
    .returning<{ value: number }[]>('value');
  return onlyRow(rows).value;
}
