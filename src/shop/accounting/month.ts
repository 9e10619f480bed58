import { setImmediate } from 'node:timers/promises';
import type { Month } from '../../common/accounting';
import { type Day, addDays } from '../../common/dates';
import { chunk } from '../../common/lists';

/** Its first day, and the first day of the next. */
export function boundsOf(month: Month): { first: Day; next: Day } {
  const first = `${month}-01`;
  return { first, next: `${addDays(first, 31).slice(0, 7)}-01` };
}

/** SQLite answers without leaving the event loop, so shoppers get their turn between batches. */
export async function* inBatches(ids: number[], size: number): AsyncGenerator<number[]> {
  for (const batch of chunk(ids, size)) {
    yield batch;
    await setImmediate();
  }
}
