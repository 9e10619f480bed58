/** What the index stores for a word. A term begins with its language, then `s` or `w`. */
import { unique } from '../../common/lists';
import { DEFAULT_LANGUAGE, type Language } from '../../common/markets';
import { stemsOf } from './stemmer';
import { type Word, isNumber } from './words';

/** A word that a typo may be corrected to, under one of its stem terms. */
export type Spelling = [term: string, spelling: string];

const SHORTEST_CORRECTION = 4;

/** A visitor finds names in their own language and in Slovak. */
export function searchedLanguages(language: Language): Language[] {
  return unique([language, DEFAULT_LANGUAGE]);
}

export function stemTerms(folded: string, language: Language): string[] {
  return stemsOf(folded, language).map((stem) => `${language}s${stem}`);
}

/** The whole word, which is there to be found by its beginning. */
export function wholeTerm(folded: string, language: Language): string {
  return `${language}w${folded}`;
}

export function termsOf(words: Word[], language: Language): string[] {
  return words.flatMap((word) => {
    const stems = stemTerms(word.folded, language);
    return isNumber(word) ? stems : [...stems, wholeTerm(word.folded, language)];
  });
}

export function spellingsOf(words: Word[], language: Language): Spelling[] {
  return words
    .filter((word) => !isNumber(word) && word.folded.length >= SHORTEST_CORRECTION)
    .flatMap((word) =>
      stemTerms(word.folded, language).map((term): Spelling => [term, word.spelling]),
    );
}
