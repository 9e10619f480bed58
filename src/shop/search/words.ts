import { fold } from '../../common/text';

export interface Word {
  /** In lower case, with its diacritics. */
  spelling: string;
  folded: string;
}

const LONGEST_WORD = 40;
const LONGEST_CODE = 100;
const LONGEST_QUERY = 200;

/** What follows one of these says what a product is for, not what it is. */
const PREPOSITIONS = new Set('na do pre pro s so se z zo ze k ku ke v vo ve for with'.split(' '));
const OTHER_FILLERS = new Set('a i aj alebo nebo and the of und'.split(' '));

/** The text as the shop repeats and records it: one line, of a bounded length. */
export function cleanQuery(text: string): string {
  const line = text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  return line
    .slice(0, LONGEST_QUERY)
    .replace(/\p{Cs}/gu, '')
    .trim();
}

/** Letters and digits only, so that no search syntax survives and `ST-01` equals `st 01`. */
export function compact(text: string): string {
  const kept = fold(text).match(/[\p{L}\p{N}]/gu) ?? [];
  return kept.slice(0, LONGEST_CODE).join('');
}

/** Runs of letters and runs of digits: `10mm` is two words, like `10 mm`. */
export function wordsOf(text: string): Word[] {
  const runs = text.normalize('NFKC').match(/\p{L}[\p{L}\p{M}]*|\p{N}+/gu) ?? [];
  return runs
    .map((run) => [...run.toLowerCase()].slice(0, LONGEST_WORD).join(''))
    .map((spelling) => ({ spelling, folded: compact(spelling) }))
    .filter((word) => word.folded !== '');
}

export function isNumber(word: Word): boolean {
  return /^\p{N}/u.test(word.folded);
}

export function isPreposition(word: Word): boolean {
  return PREPOSITIONS.has(word.folded);
}

/** Leaves out "na", "pre" and the like. A last single letter stays: it may be a size. */
export function withoutFillers(words: Word[]): Word[] {
  const kept = words.filter((word, index) => {
    if (index === words.length - 1 && word.folded.length === 1) return true;
    return !isPreposition(word) && !OTHER_FILLERS.has(word.folded);
  });
  return kept.length > 0 ? kept : words;
}

/** Equal for texts that differ only in case, diacritics and punctuation. */
export function keyOf(text: string): string {
  return wordsOf(text)
    .map((word) => word.folded)
    .join(' ');
}
