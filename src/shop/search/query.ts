import { DEFAULT_LANGUAGE, type Language } from '../../common/markets';
import { type Condition, allOf, anyOf } from './condition';
import { type Thesaurus, synonymsAtStart } from './synonyms';
import { searchedLanguages, stemTerms, wholeTerm } from './terms';
import { type Word, compact, isNumber, withoutFillers, wordsOf } from './words';

const MOST_WORDS = 12;
const SHORTEST_CODE_PREFIX = 4;

export interface QueryWord extends Word {
  /** Known words that are one typo away, likeliest first. */
  corrections?: Word[];
}

export interface Query {
  text: string;
  language: Language;
  words: QueryWord[];
  thesaurus: Thesaurus;
}

export interface Conditions {
  /** Every word in one of its forms, or a synonym of it. */
  whole: Condition;
  /** The same, and also words and codes that only begin so. */
  loose: Condition;
}

export function queryWordsOf(text: string): Word[] {
  return withoutFillers(wordsOf(text)).slice(0, MOST_WORDS);
}

function anyForm(word: Word, language: Language): Condition {
  const terms = searchedLanguages(language).flatMap((each) => stemTerms(word.folded, each));
  return anyOf(terms.map((term) => ({ term })));
}

/** 5 must not find 50, and a letter or two begin too many words unless they are being typed. */
function mayBeUnfinished(word: Word, { text, words }: Query): boolean {
  if (isNumber(word)) return false;
  if (word === words.at(-1)) return words.length > 1 || word.folded.length > 1;
  const isPartOfCode = !text.includes(' ') && words.some(isNumber);
  return word.folded.length > 2 && !isPartOfCode;
}

function anyContinuation(word: Word, query: Query): Condition[] {
  if (!mayBeUnfinished(word, query)) return [];
  return searchedLanguages(query.language).map((each) => ({
    term: wholeTerm(word.folded, each),
    isPrefix: true,
  }));
}

function everyWord(query: Query, match: (word: QueryWord) => Condition): Condition {
  const parts: Condition[] = [];
  let { words } = query;
  while (words.length > 0) {
    const meant = words.map((word) => word.corrections?.[0] ?? word);
    const { length, phrases } = synonymsAtStart(query.thesaurus, meant);
    const synonyms = phrases.map((phrase) =>
      allOf(phrase.map((word) => anyForm(word, query.language))),
    );
    parts.push(anyOf([allOf(words.slice(0, length).map(match)), ...synonyms]));
    words = words.slice(length);
  }
  return allOf(parts);
}

function codeBeginning(text: string): Condition[] {
  const code = compact(text);
  if (code.length < SHORTEST_CODE_PREFIX || !/\d/.test(code)) return [];
  return [{ term: wholeTerm(code, DEFAULT_LANGUAGE), isPrefix: true }];
}

/** The query must have a word. */
export function conditionsOf(query: Query): Conditions {
  const whole = (word: QueryWord): Condition =>
    anyOf([word, ...(word.corrections ?? [])].map((each) => anyForm(each, query.language)));
  const begun = (word: QueryWord): Condition =>
    anyOf([whole(word), ...anyContinuation(word, query)]);
  return {
    whole: everyWord(query, whole),
    loose: anyOf([everyWord(query, begun), ...codeBeginning(query.text)]),
  };
}
