import { indexBy, unique } from '../../common/lists';
import type { Language } from '../../common/markets';
import type { Query, QueryWord } from './query';
import { searchedLanguages, stemTerms } from './terms';
import type { KnownWord } from './vocabulary';
import { type Word, compact, wordsOf } from './words';

const ALPHABET = [...'abcdefghijklmnopqrstuvwxyz'];

/** In a shorter word, one letter more or less makes a different word. */
const CORRECTABLE = /^[a-z]{5,24}$/;
const MOST_CORRECTED_WORDS = 3;
const MOST_CORRECTIONS = 5;

export type LookUp = (terms: string[]) => Promise<KnownWord[]>;

/** The word with one letter missing, added, changed, or swapped with the next. */
function oneTypoAway(word: string): Set<string> {
  const variants = new Set<string>();
  for (let at = 0; at <= word.length; at += 1) {
    const [before, after] = [word.slice(0, at), word.slice(at)];
    variants.add(before + after.slice(1));
    variants.add(before + after.charAt(1) + after.charAt(0) + after.slice(2));
    for (const letter of ALPHABET) {
      variants.add(before + letter + after);
      variants.add(before + letter + after.slice(1));
    }
  }
  variants.delete(word);
  return variants;
}

function termsIn(language: Language, folded: string): string[] {
  return searchedLanguages(language).flatMap((each) => stemTerms(folded, each));
}

/** A word exactly one typo away comes before its other forms, and a common one before a rare one. */
async function correctionsOf(word: Word, language: Language, lookUp: LookUp): Promise<Word[]> {
  const variants = oneTypoAway(word.folded);
  const known = await lookUp(unique([...variants].flatMap((each) => termsIn(language, each))));
  const ranked = known
    .map((each) => ({ ...each, folded: compact(each.spelling) }))
    .sort(
      (a, b) =>
        Number(variants.has(b.folded)) - Number(variants.has(a.folded)) ||
        b.uses - a.uses ||
        a.spelling.localeCompare(b.spelling),
    );
  const onePerStem = ranked.filter(
    (each, index) => index === ranked.findIndex((other) => other.term === each.term),
  );
  return onePerStem.slice(0, MOST_CORRECTIONS);
}

/** The query with corrections for the words that the shop does not know, if there are any. */
export async function correctTypos(query: Query, lookUp: LookUp): Promise<Query | undefined> {
  const { language } = query;
  const longer = query.words.filter((word) => CORRECTABLE.test(word.folded));
  if (longer.length === 0) return undefined;
  const found = await lookUp(longer.flatMap((word) => termsIn(language, word.folded)));
  const known = indexBy(found, (word) => word.term);
  const unknown = longer
    .filter((word) => !termsIn(language, word.folded).some((term) => known.has(term)))
    .slice(0, MOST_CORRECTED_WORDS);

  const words: QueryWord[] = [];
  for (const word of query.words) {
    const corrections = unknown.includes(word) ? await correctionsOf(word, language, lookUp) : [];
    words.push({ ...word, corrections });
  }
  return words.some((word) => word.corrections?.length) ? { ...query, words } : undefined;
}

/** What the visitor probably meant to type. */
export function correctedText({ text, words }: Query): string {
  const byTyped = indexBy(words, (word) => word.folded);
  return text.replace(/[\p{L}\p{M}]+/gu, (typed) => {
    const word = byTyped.get(wordsOf(typed)[0]?.folded ?? '');
    return word?.corrections?.[0]?.spelling ?? typed;
  });
}
