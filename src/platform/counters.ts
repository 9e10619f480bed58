import { type Database, onlyRow } from './database';

/** The next number of a series. Taken inside a transaction, it leaves no gap on a rollback. */
export async function nextNumber(db: Database, name: string, first = 1): Promise<number> {
  const counted = await db('counters')
    .insert({ name, value: first })
    .onConflict('name')
    .merge({ value: db.raw('counters.value + 1') })
    .returning('value');
  return onlyRow<{ value: number }>(counted).value;
}

/** A jump of a counter, which is not a gap that anyone has to explain. */
export interface SkippedNumbers {
  series: string;
  from_value: number;
  to_value: number;
}

/** Moves a series on past numbers that were given out elsewhere. It never moves one back. */
export async function skipNumbersTo(db: Database, name: string, last: number): Promise<void> {
  const [value = 0] = await db('counters').where({ name }).forUpdate().pluck('value');
  if (last <= value) return;
  await db('counters').insert({ name, value: last }).onConflict('name').merge();
  await db('skipped_numbers').insert({ series: name, from_value: value, to_value: last });
}

/** Where a counter that had reached `value` stood after the jumps that followed at once. */
export function afterSkips(skips: SkippedNumbers[], name: string, value: number): number {
  const skip = skips.find(({ series, from_value }) => series === name && from_value === value);
  return skip ? afterSkips(skips, name, skip.to_value) : value;
}
