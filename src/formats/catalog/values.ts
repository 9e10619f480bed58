import { unique } from '../../common/lists';
import type { Currency } from '../../common/money';
import { fold } from '../../common/text';
import { BadValue, type Findings, badText } from '../faults';
import { oneLine } from '../source';
import { parseAmount, parseCount, parseGrams, within } from '../tables';

const MOST_PRICE = 10_000_000;
const MOST_KILOGRAMS = 10_000;
const MOST_IMAGES = 20;
const MOST_LEVELS = 10;
const LONGEST_ADDRESS = 2000;

export function textUpTo(most: number): (text: string) => string {
  return (text) => {
    if (text.length > most) throw new BadValue('long', { most });
    return text;
  };
}

export const parseDescription = textUpTo(200_000);

export function parseName(text: string): string {
  return textUpTo(255)(oneLine(text));
}

/** Programs that took the column for numbers write a decimal zero after it. */
export function parseEan(text: string): string {
  return parseCode(text.replace(/^(\d+)[.,]0+$/, '$1'));
}

export function parseCode(text: string): string {
  // A spreadsheet turns a long code into 8,59E+12, and its digits are lost for good.
  if (/^\d([.,]\d+)?E\+\d+$/i.test(text)) throw badText('scientific', text);
  return textUpTo(100)(text);
}

export function priceIn(currency: Currency): (text: string) => number {
  return (text) => {
    const price = within(parseAmount(text, currency), 0, MOST_PRICE);
    return price === 0 ? price : within(price, 0.01, MOST_PRICE);
  };
}

export function countWithin(least: number, most: number): (text: string) => number {
  return (text) => within(parseCount(text), least, most);
}

export function parseWeight(text: string): number {
  const grams = parseGrams(text);
  within(grams / 1000, 0, MOST_KILOGRAMS);
  return grams;
}

export function parseYesNo(text: string): boolean {
  const word = fold(text).replace(/[.,]0+$/, '');
  if (['1', 'ano', 'yes', 'true', 'pravda'].includes(word)) return true;
  if (['0', 'nie', 'ne', 'no', 'false', 'nepravda'].includes(word)) return false;
  throw badText('yesNo', text);
}

export function checkCategoryPath(names: string[]): string[] {
  if (names.length > MOST_LEVELS) throw new BadValue('deepCategory', { most: MOST_LEVELS });
  return names.map(parseName);
}

/** Undefined when none is usable, because a missing picture never removes the shop's own. */
export function usableImages(addresses: string[], findings: Findings): string[] | undefined {
  const given = unique(addresses.filter(Boolean));
  const usable = given.filter(
    (address) =>
      /^https?:\/\//i.test(address) && address.length <= LONGEST_ADDRESS && URL.canParse(address),
  );
  if (usable.length < given.length) findings.warn('imageAddress');
  if (usable.length > MOST_IMAGES) findings.warn('manyImages', { most: MOST_IMAGES });
  return usable.length > 0 ? usable.slice(0, MOST_IMAGES) : undefined;
}
