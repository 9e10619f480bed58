import { groupBy, indexBy } from '../../common/lists';
import { DEFAULT_LANGUAGE } from '../../common/markets';
import { invalidFields, notFound } from '../../common/refusal';
import { onlyRow } from '../../platform/database';
import { sha256 } from '../../platform/tokens';
import { type Shop, markChanged, remember, transact } from '../shop';
import { stemsOf } from './stemmer';
import { type Word, cleanQuery, keyOf, withoutFillers, wordsOf } from './words';

/** Words or phrases of which each finds all the others, in any of their forms. */
export interface SynonymGroup {
  id: number;
  terms: string[];
}

interface Entry {
  phrase: Word[];
  group: Word[][];
}

/** By each stem of a phrase's first word. */
export type Thesaurus = Map<string, Entry[]>;

const MOST_TERMS = 20;
const MOST_WORDS = 4;

function checkTerms(typed: string[]): string[] {
  const usable = typed.map(cleanQuery).filter((term) => keyOf(term) !== '');
  const terms = [...indexBy(usable, keyOf).values()];
  if (terms.length < 2) throw invalidFields({ terms: 'search.synonyms.tooFew' });
  if (terms.length > MOST_TERMS) {
    throw invalidFields({ terms: { key: 'fields.tooMany', values: { limit: MOST_TERMS } } });
  }
  if (terms.some((term) => wordsOf(term).length > MOST_WORDS)) {
    throw invalidFields({
      terms: { key: 'search.synonyms.tooLong', values: { limit: MOST_WORDS } },
    });
  }
  return terms;
}

/** Adds a group and returns its id. The same terms again, in any order, are the same group. */
export async function saveSynonyms(shop: Shop, typed: string[]): Promise<number> {
  const terms = checkTerms(typed);
  const key = sha256(terms.map(keyOf).sort().join());
  return transact(shop, async (shop) => {
    const saved = await shop
      .db('search_synonyms')
      .insert({ key, terms: JSON.stringify(terms) })
      .onConflict('key')
      .merge()
      .returning('id');
    await markChanged(shop, 'search');
    return onlyRow(saved).id;
  });
}

export async function removeSynonyms(shop: Shop, id: number): Promise<void> {
  await transact(shop, async (shop) => {
    if (!(await shop.db('search_synonyms').where({ id }).delete())) throw notFound();
    await markChanged(shop, 'search');
  });
}

export function listSynonyms({ db }: Shop): Promise<SynonymGroup[]> {
  return db('search_synonyms').orderBy('id').select('id', 'terms');
}

function stemsOfWord(word: Word | undefined): string[] {
  return word ? stemsOf(word.folded, DEFAULT_LANGUAGE) : [];
}

async function readThesaurus(shop: Shop): Promise<Thesaurus> {
  const entries = (await listSynonyms(shop)).flatMap(({ terms }) => {
    const group = terms.map((term) => withoutFillers(wordsOf(term)));
    return group.flatMap((phrase) =>
      stemsOfWord(phrase[0]).map((stem) => ({ stem, phrase, group })),
    );
  });
  return groupBy(entries, (entry) => entry.stem);
}

export function loadThesaurus(shop: Shop): Promise<Thesaurus> {
  const load = (): Promise<Thesaurus> => readThesaurus(shop);
  return remember(shop, 'search synonyms', ['search'], load, (thesaurus) => thesaurus.size);
}

function beginsWith(words: Word[], phrase: Word[]): boolean {
  return phrase.every((word, index) => {
    const stems = stemsOfWord(words[index]);
    return stemsOfWord(word).some((stem) => stems.includes(stem));
  });
}

/** The longest known phrase that the words begin with: its length, and what else it is called. */
export function synonymsAtStart(
  thesaurus: Thesaurus,
  words: Word[],
): { length: number; phrases: Word[][] } {
  const entries = stemsOfWord(words[0])
    .flatMap((stem) => thesaurus.get(stem) ?? [])
    .filter((entry) => beginsWith(words, entry.phrase));
  const length = Math.max(1, ...entries.map((entry) => entry.phrase.length));
  const phrases = entries
    .filter((entry) => entry.phrase.length === length)
    .flatMap((entry) => entry.group.filter((phrase) => phrase !== entry.phrase));
  return { length, phrases };
}
