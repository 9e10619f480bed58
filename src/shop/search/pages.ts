/** Categories and guides are few beside products, so they are matched in memory. */
import { groupBy, indexBy, unique } from '../../common/lists';
import { DEFAULT_LANGUAGE, type Language } from '../../common/markets';
import { loadCategoryTree } from '../catalog';
import { type GuideCard, listGuides } from '../guides';
import { type Shop, remember } from '../shop';
import { isMet } from './condition';
import type { Conditions } from './query';
import { searchedLanguages, spellingsOf, termsOf } from './terms';
import type { KnownWord } from './vocabulary';
import { wordsOf } from './words';

export interface FoundPage {
  id: number;
  name: string;
  /** Without the language prefix. */
  path: string;
}

interface PageText {
  language: Language;
  title: string;
  teaser?: string;
}

interface Entry {
  page: FoundPage;
  titleTerms: string[];
  terms: string[];
}

export interface PageIndex {
  entries: Entry[];
  /** The words of the titles, by term. */
  words: Map<string, KnownWord[]>;
}

function indexPages(pages: { page: FoundPage; texts: PageText[] }[]): PageIndex {
  const entries = pages.map(({ page, texts }) => {
    const titleTerms = texts.flatMap((text) => termsOf(wordsOf(text.title), text.language));
    const teaserTerms = texts.flatMap((text) => termsOf(wordsOf(text.teaser ?? ''), text.language));
    return { page, titleTerms, terms: unique([...titleTerms, ...teaserTerms]) };
  });
  const spellings = pages
    .flatMap(({ texts }) => texts)
    .flatMap((text) => spellingsOf(wordsOf(text.title), text.language));
  const words = [...groupBy(spellings, (pair) => pair.join(' ')).values()].flatMap((same) =>
    same.slice(0, 1).map(([term, spelling]) => ({ term, spelling, uses: same.length })),
  );
  return { entries, words: groupBy(words, (word) => word.term) };
}

function weigh(index: PageIndex): number {
  return index.entries.length + index.words.size;
}

async function readCategories(shop: Shop, language: Language): Promise<PageIndex> {
  const trees = await Promise.all(
    searchedLanguages(language).map(async (each) => ({
      language: each,
      byId: (await loadCategoryTree(shop, each)).byId,
    })),
  );
  const shown = [...(trees[0]?.byId.values() ?? [])].filter((category) => category.isVisible);
  return indexPages(
    shown.map(({ id, name, path }) => ({
      page: { id, name, path },
      texts: trees.map((tree) => ({
        language: tree.language,
        title: tree.byId.get(id)?.name ?? '',
      })),
    })),
  );
}

export function loadCategoryIndex(shop: Shop, language: Language): Promise<PageIndex> {
  const load = (): Promise<PageIndex> => readCategories(shop, language);
  return remember(shop, `search categories ${language}`, ['categories'], load, weigh);
}

async function readGuides(shop: Shop, language: Language, cards: GuideCard[]): Promise<PageIndex> {
  const slovak = await listGuides(shop, DEFAULT_LANGUAGE, { limit: Infinity });
  const slovakById = indexBy(slovak.items, (card) => card.id);
  return indexPages(
    cards.map(({ id, title, summary, path }) => ({
      page: { id, name: title, path },
      texts: [
        { language, title, teaser: summary },
        { language: DEFAULT_LANGUAGE, title: slovakById.get(id)?.title ?? '' },
      ],
    })),
  );
}

/** Made from cards, which never hold what a lock keeps back. */
export async function loadGuideIndex(shop: Shop, language: Language): Promise<PageIndex> {
  const { items, total } = await listGuides(shop, language, { limit: Infinity });
  const load = (): Promise<PageIndex> => readGuides(shop, language, items);
  // A scheduled guide appears without any change in the database, but it changes the count.
  const key = `search guides ${language} ${total}`;
  return remember(shop, key, ['content', 'categories'], load, weigh);
}

/** Whole words of the title first, then their beginnings, then the teaser. */
export function findPages(index: PageIndex, { whole, loose }: Conditions): FoundPage[] {
  const rankOf = ({ titleTerms }: Entry): number =>
    Number(isMet(whole, titleTerms)) + Number(isMet(loose, titleTerms));
  return index.entries
    .filter((entry) => isMet(loose, entry.terms))
    .map((entry) => ({ page: entry.page, rank: rankOf(entry) }))
    .sort((a, b) => b.rank - a.rank)
    .map(({ page }) => page);
}
