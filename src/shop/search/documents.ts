import { DEFAULT_LANGUAGE, type Language } from '../../common/markets';
import { sha256 } from '../../platform/tokens';
import { type CodeRow, codeRowsOf } from './codes';
import { ID_SPAN, type IndexEntry } from './engines';
import type { Family, Member } from './families';
import { type Spelling, spellingsOf, termsOf, wholeTerm } from './terms';
import { compact, isPreposition, wordsOf } from './words';

/** Raise it with any change to words, stems or terms: the hourly job then indexes everything anew. */
export const INDEX_FORMAT = 1;

/** Keeps a product with thousands of variants below PostgreSQL's 1 MB for a tsvector. */
const MOST_TERMS = 4000;
const LONGEST_RANKED_NAME = 20;
const MOST_KNOWN_PIECES = 4000;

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

interface IndexedWord {
  isPreposition: boolean;
  terms: string[];
  spellings: Spelling[];
}

/** A catalogue repeats its words, and folding and stemming them is most of the work of indexing. */
const knownPieces = new Map<string, IndexedWord[]>();

function readPiece(piece: string, language: Language): IndexedWord[] {
  const key = language + piece;
  const known = knownPieces.get(key);
  if (known) return known;
  const words = wordsOf(piece).map((word) => ({
    isPreposition: isPreposition(word),
    terms: termsOf([word], language),
    spellings: spellingsOf([word], language),
  }));
  if (knownPieces.size >= MOST_KNOWN_PIECES) knownPieces.clear();
  knownPieces.set(key, words);
  return words;
}

function readWords(text: string, language: Language): IndexedWord[] {
  const words: IndexedWord[] = [];
  for (const piece of text.split(' ')) words.push(...readPiece(piece, language));
  return words;
}

/** "Háčik na priadzu" is a hook, and comes after the yarns in a search for yarn. */
function headOf(words: IndexedWord[]): IndexedWord[] {
  const end = words.findIndex((word) => word.isPreposition);
  return end > 0 ? words.slice(0, end) : words;
}

function addTerms(terms: Set<string>, words: IndexedWord[]): void {
  for (const word of words) for (const term of word.terms) terms.add(term);
}

function wordsOfMembers(members: Member[]): IndexedWord[] {
  const words: IndexedWord[] = [];
  for (const { names, tags } of members) {
    for (const { language, name } of names) words.push(...readWords(name, language));
    for (const tag of tags) words.push(...readWords(tag, DEFAULT_LANGUAGE));
  }
  return words;
}

function distinctSpellings(words: IndexedWord[]): Spelling[] {
  const spellings = new Map<string, Spelling>();
  for (const word of words) {
    for (const pair of word.spellings) spellings.set(`${pair[0]} ${pair[1]}`, pair);
  }
  return [...spellings.values()];
}

function sortKeyOf({ product }: Family): number {
  const name = product.names.find(({ language }) => language === DEFAULT_LANGUAGE)?.name ?? '';
  const length = readWords(name, DEFAULT_LANGUAGE).length;
  return Math.min(length, LONGEST_RANKED_NAME) * ID_SPAN + product.id;
}

export function toDocument(family: Family, digest: string): SearchDocument {
  const { product, variants } = family;
  const members = [product, ...variants];
  const terms = new Set<string>();
  for (const { language, name } of product.names)
    addTerms(terms, headOf(readWords(name, language)));
  const headSize = terms.size;

  const words = wordsOfMembers(members);
  addTerms(terms, words);
  for (const code of members.flatMap((member) => member.codes)) {
    terms.add(wholeTerm(compact(code), DEFAULT_LANGUAGE));
    addTerms(terms, readWords(code, DEFAULT_LANGUAGE));
  }
  const inOrder = [...terms];
  return {
    productId: product.id,
    digest,
    sortKey: sortKeyOf(family),
    head: inOrder.slice(0, Math.min(headSize, MOST_TERMS)),
    rest: inOrder.slice(headSize, headSize + MOST_TERMS),
    spellings: distinctSpellings(words),
    codes: members.flatMap((member) => codeRowsOf(member, product.id)),
  };
}
