import { unique } from '../../common/lists';
import type { Language } from '../../common/markets';

function longestFirst(endings: string): string[] {
  return endings.split(' ').sort((a, b) => b.length - a.length);
}

/** Case endings of nouns and adjectives, folded. Shoppers mix the two languages, so they share. */
const SLOVAK_AND_CZECH = longestFirst(
  'a e i o u y ia ie ii iu ou ej ov om am em im ym mi ami emi imi ymi iam iami ' +
    'ach ech ich och ych iach eho iho emu imu ieho iemu',
);

/** The other languages lose little more than their plurals. */
const ENDINGS: Record<Language, string[]> = {
  sk: SLOVAK_AND_CZECH,
  cs: SLOVAK_AND_CZECH,
  en: longestFirst('s e y es ies'),
  de: longestFirst('e n s em en er es'),
  ro: longestFirst('a e i ii ul le ele ile uri'),
  hu: longestFirst('a e k ak ek ok'),
};

const SHORTEST_STEM = 3;
const VOWEL = /[aeiouy]/;

/** The vowel that only some forms have: korál(o)k, dárč(e)k, ven(ie)c. Never a word's only one. */
const FLEETING_VOWEL = /(?<=[aeiouy].*[^aeiouy]|.[lr][^aeiouy])(?:ie|e|o)(?=[^aeiouy]$)/;

function canLose(word: string, ending: string): boolean {
  const stem = word.slice(0, -ending.length);
  if (!word.endsWith(ending) || stem.length < SHORTEST_STEM) return false;
  // "Strom" and "sprej" only seem to have an ending.
  return ending.length === 1 || stem.length > SHORTEST_STEM || VOWEL.test(stem);
}

/**
 * Two forms of one folded word share a stem. A word that ends in a consonant may have no ending at
 * all ("orech" beside "balónech"), so it counts as a stem too.
 */
export function stemsOf(word: string, language: Language): string[] {
  if (!/^[a-z]+$/.test(word)) return [word];
  const endings = ENDINGS[language];
  const ending = endings.find((candidate) => canLose(word, candidate));
  const stems = ending ? [word.slice(0, -ending.length)] : [];
  if (!ending || !VOWEL.test(word.slice(-1))) stems.push(word);
  if (endings !== SLOVAK_AND_CZECH) return stems;
  return unique(stems.map((stem) => stem.replace(FLEETING_VOWEL, '')));
}
