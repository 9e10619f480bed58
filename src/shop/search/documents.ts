import { unique } from '../../common/lists';
import { DEFAULT_LANGUAGE, type Language } from '../../common/markets';
import { sha256 } from '../../platform/tokens';
import { type CodeRow, codeRowsOf } from './codes';
import { ID_SPAN, type IndexEntry } from './engines';
import type { Family } from './families';
import { type Spelling, spellingsOf, termsOf, wholeTerm } from './terms';
import { type Word, compact, isPreposition, wordsOf } from './words';

/** Raise it with any change to words, stems or terms: the hourly job then indexes everything anew. */
export const INDEX_FORMAT = 1;

/** Keeps a product with thousands of variants below PostgreSQL's 1 MB for a tsvector. */
const MOST_TERMS = 4000;
const LONGEST_RANKED_NAME = 20;

export interface SearchDocument extends IndexEntry {
  productId: number;
  digest: string;
  spellings: Spelling[];
  codes: CodeRow[];
}

/** The same for as long as nothing that search reads has changed. */
export function digestOf(family: Family): string {
  return `${INDEX_FORMAT} ${sha256(JSON.stringify(family)).slice(0, 24)}`;
}

/** "Háčik na priadzu" is a hook, and comes after the yarns in a search for yarn. */
function headOf(words: Word[]): Word[] {
  const end = words.findIndex(isPreposition);
  return end > 0 ? words.slice(0, end) : words;
}

function textsOf({ product, variants }: Family): { language: Language; words: Word[] }[] {
  return [product, ...variants].flatMap((member) => [
    ...member.names.map(({ language, name }) => ({ language, words: wordsOf(name) })),
    { language: DEFAULT_LANGUAGE, words: member.tags.flatMap(wordsOf) },
  ]);
}

function codeTermsOf({ product, variants }: Family): string[] {
  return [product, ...variants]
    .flatMap((member) => member.codes)
    .flatMap((code) => [
      wholeTerm(compact(code), DEFAULT_LANGUAGE),
      ...termsOf(wordsOf(code), DEFAULT_LANGUAGE),
    ]);
}

function sortKeyOf({ product }: Family): number {
  const name = product.names.find(({ language }) => language === DEFAULT_LANGUAGE)?.name ?? '';
  return Math.min(wordsOf(name).length, LONGEST_RANKED_NAME) * ID_SPAN + product.id;
}

export function toDocument(family: Family): SearchDocument {
  const { product, variants } = family;
  const texts = textsOf(family);
  const head = new Set(
    product.names.flatMap(({ language, name }) => termsOf(headOf(wordsOf(name)), language)),
  );
  const terms = texts.flatMap(({ language, words }) => termsOf(words, language));
  const rest = unique([...terms, ...codeTermsOf(family)]).filter((term) => !head.has(term));
  const spellings = texts.flatMap(({ language, words }) => spellingsOf(words, language));
  return {
    productId: product.id,
    digest: digestOf(family),
    sortKey: sortKeyOf(family),
    head: [...head].slice(0, MOST_TERMS),
    rest: rest.slice(0, MOST_TERMS),
    spellings: [...new Map(spellings.map((pair) => [pair.join(' '), pair])).values()],
    codes: [product, ...variants].flatMap((member) => codeRowsOf(member, product.id)),
  };
}
