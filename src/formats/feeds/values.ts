import { type Minor, toMajor } from '../../common/money';
import { shorten } from '../../common/text';

export const XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n';

export const LONGEST_DESCRIPTION = 5000;
export const MOST_EXTRA_IMAGES = 10;

export function writeAmount(amount: Minor): string {
  return toMajor(amount).toFixed(2);
}

/** Undefined for an empty text, which leaves its element out. */
export function fitText(text: string, longest: number): string | undefined {
  return (text.length > longest ? shorten(text, longest - 1) : text) || undefined;
}

/** A code with a wrong check digit would get the whole item refused, so it is left out. */
export function validGtin(code: string): string | undefined {
  if (!/^(\d{8}|\d{12,14})$/.test(code)) return undefined;
  const digits = [...code].reverse().map(Number);
  const total = digits.reduce((sum, digit, index) => sum + digit * (index % 2 ? 3 : 1), 0);
  return total % 10 === 0 ? code : undefined;
}
