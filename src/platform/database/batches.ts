import { setImmediate as yieldToRequests, setTimeout as sleep } from 'node:timers/promises';
import type { Knex } from 'knex';
import { chunk } from '../../common/lists';

type Key = string | number;

/** The first and the last key of some neighbouring rows, as `whereBetween` takes them. */
export type KeyRange<Value extends Key = number> = [first: Value, last: Value];

/** Goes through a table by an indexed key, and lets requests in after every `size` rows. */
export async function* walkKeys<Value extends Key = number>(
  db: Knex,
  table: string,
  key: string,
  size: number,
): AsyncGenerator<KeyRange<Value>> {
  let last: Value | undefined;
  for (;;) {
    const query = db(table).orderBy(key).limit(size);
    if (last !== undefined) void query.where(key, '>', last);
    const keys = (await query.pluck(key)) as Value[];
    const [first] = keys;
    last = keys.at(-1);
    if (first === undefined || last === undefined) return;
    yield [first, last];
    await yieldToRequests();
  }
}

/** Reads for some ids at a time, a few milliseconds of work, and lets requests in between. */
export async function* inBatches<Item>(
  ids: number[],
  read: (batch: number[]) => Promise<Item[]>,
  size = 250,
): AsyncGenerator<Item[]> {
  for (const [number, batch] of chunk(ids, size).entries()) {
    if (number > 0) await yieldToRequests();
    yield await read(batch);
  }
}

export async function readInBatches<Item>(
  ids: number[],
  read: (batch: number[]) => Promise<Item[]>,
): Promise<Item[]> {
  const items: Item[] = [];
  for await (const batch of inBatches(ids, read)) items.push(...batch);
  return items;
}

/** No statement looks at more than `size` rows, however many of them are to go. */
export async function sweepRows(
  db: Knex,
  { table, key = 'id', size = 200 }: { table: string; key?: string; size?: number },
  choose: (rows: Knex.QueryBuilder) => Knex.QueryBuilder,
): Promise<void> {
  for await (const range of walkKeys<Key>(db, table, key, size)) {
    await choose(db(table).whereBetween(key, range)).delete();
  }
}

const REST_MS = 10;

/** Between long steps. One turn of the event loop would let in only one new connection. */
export function restBetweenSteps(): Promise<void> {
  return sleep(REST_MS);
}
