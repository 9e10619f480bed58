import { insertRows } from '../../platform/database';
import type { Shop } from '../shop';
import { engineOf } from './engines';
import type { Spelling } from './terms';

export interface KnownWord {
  term: string;
  spelling: string;
  uses: number;
}

function netChanges(added: Spelling[], removed: Spelling[]): KnownWord[] {
  const changes = new Map<string, KnownWord>();
  const count = ([term, spelling]: Spelling, step: number): void => {
    const key = `${term} ${spelling}`;
    changes.set(key, { term, spelling, uses: (changes.get(key)?.uses ?? 0) + step });
  };
  for (const word of added) count(word, 1);
  for (const word of removed) count(word, -1);
  // One order of locks for everyone, or two writers on PostgreSQL could deadlock.
  return [...changes]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, change]) => change)
    .filter((change) => change.uses !== 0);
}

/** Counts each word's products, so that a word leaves with the last of them. */
export async function countWords(
  { db }: Shop,
  added: Spelling[],
  removed: Spelling[],
): Promise<void> {
  const changes = netChanges(added, removed);
  const addUp = { uses: db.raw('search_words.uses + excluded.uses') };
  await insertRows(db, 'search_words', changes, (insert) =>
    insert.onConflict(['term', 'spelling']).merge(addUp),
  );
  const lessUsed = changes.filter((change) => change.uses < 0).map((change) => change.term);
  if (lessUsed.length === 0) return;
  await db('search_words')
    .where(engineOf(db).among(db, 'term', lessUsed))
    .where('uses', '<=', 0)
    .delete();
}

export function findWords({ db }: Shop, terms: string[]): Promise<KnownWord[]> {
  return db('search_words')
    .where(engineOf(db).among(db, 'term', terms))
    .select();
}
