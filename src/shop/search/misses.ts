import { DAY, type Instant } from '../../common/dates';
import type { Language } from '../../common/markets';
import { type RowOf, countRows, onlyRow } from '../../platform/database';
import { sweepRows } from '../../platform/database/batches';
import { defineJob } from '../../platform/jobs';
import { writeInPassing } from '../../platform/passing-writes';
import type { Shop } from '../shop';
import { cleanQuery, keyOf } from './words';

/** A query that found no product. */
export interface SearchMiss {
  id: number;
  query: string;
  language: Language;
  times: number;
  last_at: Instant;
}

export const MOST_MISSES = 1000;
const KEPT_FOR = 90 * DAY;

/** The rarest and oldest go first, so a flood of nonsense cannot push out what many ask for. */
async function makeRoom({ db }: Shop, newId: number): Promise<void> {
  const excess = (await countRows(db('search_misses'))) - MOST_MISSES;
  if (excess <= 0) return;
  const others = db('search_misses').whereNot({ id: newId }).orderBy(['times', 'last_at', 'id']);
  await db('search_misses').whereIn('id', others.limit(excess).select('id')).delete();
}

async function countMiss(
  shop: Shop,
  miss: Pick<RowOf<'search_misses'>, 'key' | 'language' | 'query'>,
): Promise<void> {
  const { db, clock } = shop;
  const rows = await db('search_misses')
    .insert({ ...miss, times: 1, last_at: clock.now() })
    .onConflict(['key', 'language'])
    .merge({ times: db.raw('search_misses.times + 1'), last_at: clock.now() })
    .returning(['id', 'times']);
  const { id, times } = onlyRow(rows);
  if (times === 1) await makeRoom(shop, id);
}

/** No visitor sees misses, so cached pages stay. A text with an e-mail address is not kept. */
export async function recordMiss(shop: Shop, language: Language, typed: string): Promise<void> {
  const query = cleanQuery(typed);
  const key = cleanQuery(keyOf(query));
  if (key === '' || /\S@\S/.test(query)) return;
  await writeInPassing(shop, (shop) => countMiss(shop, { key, language, query }));
}

export async function dismissMiss({ db }: Shop, id: number): Promise<void> {
  await db('search_misses').where({ id }).delete();
}

async function sweepMisses({ db, clock }: Shop): Promise<void> {
  await sweepRows(db, { table: 'search_misses' }, (misses) =>
    misses.where('last_at', '<', clock.now() - KEPT_FOR),
  );
}

export const searchSweepJob = defineJob('search.sweep', sweepMisses, { every: DAY });
