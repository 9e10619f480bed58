import type { ListQuery, Paged } from '../../common/lists';
import { found, invalidFields } from '../../common/refusal';
import { readListPage } from '../../platform/database/listing';
import { type Shop, transact } from '../shop';
import { type SearchMiss, dismissMiss } from './misses';
import { searchShop } from './search';
import { type SynonymGroup, removeSynonyms, saveSynonyms } from './synonyms';
import { compact, isNumber, keyOf, withoutFillers, wordsOf } from './words';

export type SuggestedMiss = SearchMiss & { suggestion: string };

interface Candidate {
  spelling: string;
  pairs: Set<string>;
}

const MOST_CANDIDATES = 3000;
const MOST_WORDS = 4;
const LEAST_LIKENESS = 0.5;

function letterPairs(folded: string): Set<string> {
  return new Set([...folded].map((letter, index) => folded.charAt(index - 1) + letter));
}

/** By Dice's coefficient. Of equally near words the earlier, more common one wins. */
function nearestWord(folded: string, candidates: Candidate[]): string | undefined {
  const own = [...letterPairs(folded)];
  let best: { spelling?: string; likeness: number } = { likeness: LEAST_LIKENESS };
  for (const { spelling, pairs } of candidates) {
    const shared = own.filter((pair) => pairs.has(pair)).length;
    const likeness = (2 * shared) / (own.length + pairs.size);
    if (likeness > best.likeness) best = { spelling, likeness };
  }
  return best.spelling;
}

/** The query in the catalogue's own words; empty unless each word has a near one. */
function suggestTarget(query: string, candidates: Candidate[]): string {
  const words = withoutFillers(wordsOf(query));
  if (words.length > MOST_WORDS) return '';
  const nearest = words.map((word) =>
    isNumber(word) ? word.spelling : nearestWord(word.folded, candidates),
  );
  const target = nearest.join(' ');
  const isSame = keyOf(target) === words.map((word) => word.folded).join(' ');
  return nearest.includes(undefined) || isSame ? '' : target;
}

export async function pageMisses({ db }: Shop, list: ListQuery): Promise<Paged<SuggestedMiss>> {
  const { items, total } = await readListPage<SearchMiss>(db('search_misses'), list, {
    sorts: { query: 'key', times: 'times', date: 'last_at' },
    order: 'times desc, last_at desc, id desc',
    foldedSearch: ['key'],
  });
  const spellings = await db('search_words')
    .orderByRaw('uses desc, spelling')
    .limit(MOST_CANDIDATES)
    .pluck('spelling');
  const candidates = spellings.map((spelling) => ({
    spelling,
    pairs: letterPairs(compact(spelling)),
  }));
  return {
    items: items.map((miss) => ({ ...miss, suggestion: suggestTarget(miss.query, candidates) })),
    total,
  };
}

export async function loadMiss({ db }: Shop, id: number): Promise<SearchMiss> {
  return found(await db('search_misses').where({ id }).first());
}

/** A synonym does not follow typos, so the target must find products as it is written. */
export async function resolveMiss(shop: Shop, id: number, target: string): Promise<SearchMiss> {
  const miss = await loadMiss(shop, id);
  const result = await searchShop(shop, miss.language, target, { offset: 0, limit: 1 });
  if (result.products.total === 0 || result.correction) {
    throw invalidFields({ target: 'admin-search.misses.findsNothing' });
  }
  await transact(shop, async (shop) => {
    await saveSynonyms(shop, [miss.query, target]);
    await dismissMiss(shop, id);
  });
  return miss;
}

export function pageSynonyms({ db }: Shop, list: ListQuery): Promise<Paged<SynonymGroup>> {
  return readListPage(db('search_synonyms').select('id', 'terms'), list, {
    sorts: { terms: 'cast(terms as text)' },
    order: 'id desc',
    search: ['terms'],
  });
}

export async function loadSynonyms({ db }: Shop, id: number): Promise<SynonymGroup> {
  return found(await db('search_synonyms').where({ id }).first());
}

export function replaceSynonyms(
  shop: Shop,
  id: number | undefined,
  terms: string[],
): Promise<number> {
  return transact(shop, async (shop) => {
    if (id !== undefined) await removeSynonyms(shop, id);
    return saveSynonyms(shop, terms);
  });
}
