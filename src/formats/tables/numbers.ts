import type { Currency } from '../../common/money';
import { BadValue, badText } from '../faults';

const SPACES = /[\s'’]/g;
const PLAIN = /^\d+([.,]\d+)?$|^[.,]\d+$/;
const GROUPED_BY_SPACES = /^[1-9]\d{0,2}([\s'’]\d{3})+([.,]\d+)?$/;
const GROUPED_BY_DOTS = /^[1-9]\d{0,2}(\.\d{3})+(,\d+)?$/;
const GROUPED_BY_COMMAS = /^[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/;

/** `1.299` is a thousand to a Slovak and little more than one to an Englishman. */
const AMBIGUOUS = /^[1-9]\d{0,2}[.,]\d{3}$/;

const CURRENCY_MARKS: Record<Currency, RegExp> = {
  EUR: /^(€|eur)\s*|(€|eur|euro)$/i,
  CZK: /^(kč|czk)\s*|(kč|kc|czk)$/i,
};

const LONGEST_NUMBER = 40;

function toDigits(body: string): string | undefined {
  if (PLAIN.test(body) || GROUPED_BY_SPACES.test(body)) {
    return body.replace(SPACES, '').replace(',', '.');
  }
  if (GROUPED_BY_DOTS.test(body)) return body.replaceAll('.', '').replace(',', '.');
  return GROUPED_BY_COMMAS.test(body) ? body.replaceAll(',', '') : undefined;
}

function readNumber(figure: string, written: string, hasThousandths = false): number {
  const trimmed = figure.trim();
  const body = trimmed.replace(/^[-+−]/, '').replace(/(?<=\d)[.,][-–]{1,2}$/, ',00');
  const digits = body.length > LONGEST_NUMBER ? undefined : toDigits(body);
  if (digits === undefined) throw badText('number', written);
  if (!hasThousandths && AMBIGUOUS.test(body)) throw badText('ambiguousNumber', written);
  const size = Number(digits);
  return /^[-−]/.test(trimmed) && size > 0 ? -size : size;
}

/** Reads `4,90`, `4.90`, `1 299,00`, `1.299,00`, `1,299.00` and `129,-`. */
export function parseNumber(text: string): number {
  return readNumber(text, text);
}

/** For a measure, in which three decimals are usual. */
export function parseDecimal(text: string): number {
  return readNumber(text, text, true);
}

export function within(value: number, least: number, most: number): number {
  if (value < least || value > most) throw new BadValue('range', { value, least, most });
  return value;
}

/** A whole number, which may be followed by `ks` or `pcs`. */
export function parseCount(text: string): number {
  const value = readNumber(text.replace(/(ks|pcs)\.?$/i, ''), text);
  if (!Number.isInteger(value)) throw badText('whole', text);
  return value;
}

export function parsePercent(text: string): number {
  return readNumber(text.replace(/%$/, ''), text);
}

/** Kilograms, unless it ends in `g`. Three decimals are usual here, so `1.250` is no riddle. */
export function parseGrams(text: string): number {
  if (/[\d\s]g$/i.test(text)) return Math.round(readNumber(text.slice(0, -1), text));
  return Math.round(readNumber(text.replace(/kg$/i, ''), text, true) * 1000);
}

/** Major units, not yet rounded. A currency beside the number must be the expected one. */
export function parseAmount(text: string, currency: Currency): number {
  const other = currency === 'EUR' ? 'CZK' : 'EUR';
  if (CURRENCY_MARKS[other].test(text)) {
    throw new BadValue('currency', { found: other, expected: currency });
  }
  return readNumber(text.replace(CURRENCY_MARKS[currency], ''), text);
}
