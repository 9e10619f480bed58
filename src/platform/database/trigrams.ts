import type { Knex } from 'knex';
import { unique } from '../../common/lists';
import { type Database, isPostgres } from './index';
import { searchedWords } from './listing';

/** The tables that the migration `trigrams` keeps. */
type TrigramIndex = `${'order' | 'account' | 'product' | 'staff_log'}_trigrams`;

/** With more matches than this, reading the list in its own order fills a page sooner. */
const MOST_CANDIDATES = 5000;
const MOST_TRIGRAMS = 40;

/** Only of characters that SQLite and `fold` are sure to fold alike. */
function trigramsOf(word: string): string[] {
  const runs = word.matchAll(/(?=([\w@.+/-]{3}))/g);
  return [...runs].map(([, trigram]) => `"${trigram}"`);
}

/**
 * Spares SQLite from reading every row for a search, which would stall the whole process. It only
 * leaves out rows that cannot match, so the query still needs its own condition.
 */
export async function narrowSearch(
  db: Database,
  query: Knex.QueryBuilder,
  { index, idColumn }: { index: TrigramIndex; idColumn: string },
  text: string,
): Promise<void> {
  const trigrams = unique(searchedWords(text).flatMap(trigramsOf)).slice(0, MOST_TRIGRAMS);
  if (isPostgres(db) || trigrams.length === 0) return;
  const ids = await db(index)
    .whereRaw('?? match ?', [index, trigrams.join(' AND ')])
    .limit(MOST_CANDIDATES + 1)
    .pluck<number[]>('rowid');
  if (ids.length > MOST_CANDIDATES) return;
  void query.whereRaw('?? in (select value from json_each(?))', [idColumn, JSON.stringify(ids)]);
}
