import { type Paged, type Slice, unique } from '../../common/lists';
import type { Language } from '../../common/markets';
import type { Shop } from '../shop';
import { type FoundPage, findPages, loadCategoryIndex, loadGuideIndex } from './pages';
import { findProducts } from './products';
import { type Query, conditionsOf, queryWordsOf } from './query';
import { loadThesaurus } from './synonyms';
import { type LookUp, correctTypos, correctedText } from './typos';
import { findWords } from './vocabulary';
import { cleanQuery, isNumber } from './words';

export interface SearchResult {
  /** Ids of visible products, best first. */
  products: Paged<number>;
  categories: FoundPage[];
  guides: FoundPage[];
  /** Set when the results are those of this text, because the typed one has a typo. */
  correction?: string;
}

const MOST_SIMPLER_QUERIES = 4;
const NOTHING: SearchResult = { products: { items: [], total: 0 }, categories: [], guides: [] };

function countFound({ products, categories, guides }: SearchResult): number {
  return products.total + categories.length + guides.length;
}

/** Takes any text. Typos are considered only when no product matches it as it stands. */
export async function searchShop(
  shop: Shop,
  language: Language,
  typed: string,
  slice: Slice,
): Promise<SearchResult> {
  const text = cleanQuery(typed);
  const words = queryWordsOf(text);
  if (words.length === 0) return NOTHING;
  const categories = await loadCategoryIndex(shop, language);
  const guides = await loadGuideIndex(shop, language);

  async function run(query: Query): Promise<SearchResult> {
    const conditions = conditionsOf(query);
    return {
      products: await findProducts(shop, text, conditions, slice),
      categories: findPages(categories, conditions),
      guides: findPages(guides, conditions),
    };
  }
  const lookUp: LookUp = async (terms) => [
    ...(await findWords(shop, terms)),
    ...terms.flatMap((term) => categories.words.get(term) ?? []),
    ...terms.flatMap((term) => guides.words.get(term) ?? []),
  ];

  const query = { text, language, words, thesaurus: await loadThesaurus(shop) };
  const asTyped = await run(query);
  const corrected = asTyped.products.total === 0 && (await correctTypos(query, lookUp));
  if (!corrected) return asTyped;
  const result = await run(corrected);
  if (countFound(result) <= countFound(asTyped)) return asTyped;
  return { ...result, correction: correctedText(corrected) };
}

/** The words of a longer query that find products by themselves, as a way on from no result. */
export async function findSimplerQueries(
  shop: Shop,
  language: Language,
  typed: string,
): Promise<string[]> {
  const words = queryWordsOf(cleanQuery(typed));
  if (words.length < 2) return [];
  const thesaurus = await loadThesaurus(shop);
  const candidates = words.filter((word) => !isNumber(word) && word.folded.length > 2);
  const found: string[] = [];
  for (const word of candidates.slice(0, MOST_SIMPLER_QUERIES)) {
    const text = word.spelling;
    const conditions = conditionsOf({ text, language, words: [word], thesaurus });
    const { total } = await findProducts(shop, text, conditions, { offset: 0, limit: 0 });
    if (total > 0) found.push(text);
  }
  return unique(found);
}

export async function searchProductIds(
  shop: Shop,
  language: Language,
  query: string,
  slice: Slice,
): Promise<Paged<number>> {
  return (await searchShop(shop, language, query, slice)).products;
}
