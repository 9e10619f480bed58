import type { Knex } from 'knex';
import { unique } from '../../common/lists';
import { type Database, isPostgres } from './index';
import { searchedWords } from './listing';

/** The tables that the migration `trigrams` keeps. */
type TrigramIndex = `${'order' | 'account' | 'product' | 'staff_log' | 'review'}_trigrams`;

interface Narrowing {
  index: TrigramIndex;
  idColumn: string;
  /** Rows that may match by something that the index does not hold. */
  others?: Knex.QueryBuilder;
  /** Texts that may match in place of the searched one. */
  alternatives?: string[];
}

/** With more matches than this, reading the list in its own order fills a page sooner. */
const MOST_CANDIDATES = 5000;
const MOST_TRIGRAMS = 40;

/** Only of characters that SQLite and `fold` are sure to fold alike. */
function trigramsOf(word: string): string[] {
  const runs = word.matchAll(/(?=([\w@.+/-]{3}))/g);
  return [...runs].map(([, trigram]) => `"${trigram}"`);
}

/** The rows that may hold every word, or nothing if the index cannot narrow them to a few. */
export async function findCandidates(
  db: Database,
  index: TrigramIndex,
  text: string,
): Promise<number[] | undefined> {
  const trigrams = unique(searchedWords(text).flatMap(trigramsOf)).slice(0, MOST_TRIGRAMS);
  if (isPostgres(db) || trigrams.length === 0) return undefined;
  const ids = await db<{ rowid: number }>(index)
    .whereRaw('?? match ?', [index, trigrams.join(' AND ')])
    .limit(MOST_CANDIDATES + 1)
    .pluck('rowid');
  return ids.length > MOST_CANDIDATES ? undefined : ids;
}

/**
 * Spares SQLite from reading every row for a search, which would stall the whole process. It only
 * leaves out rows that cannot match, so the query still needs its own condition.
 */
export async function narrowSearch(
  db: Database,
  query: Knex.QueryBuilder,
  { index, idColumn, others, alternatives = [] }: Narrowing,
  text: string,
): Promise<void> {
  const candidates: number[] = [];
  for (const each of [text, ...alternatives]) {
    const found = await findCandidates(db, index, each);
    if (!found) return;
    candidates.push(...found);
    if (candidates.length > MOST_CANDIDATES) return;
  }
  const otherIds = (await others?.limit(MOST_CANDIDATES + 1).pluck('id')) ?? [];
  if (otherIds.length > MOST_CANDIDATES) return;
  const ids = JSON.stringify([...candidates, ...otherIds]);
  void query.whereRaw('?? in (select value from json_each(?))', [idColumn, ids]);
}
