/** Feeds send numbers and flags as text, and empty text as `{}`, so every value is coerced. */
import { COUNTRY_CODES, type Country } from '../../common/markets';
import type { Branch } from '../../common/pickup';
import { shorten } from '../../common/text';
import type { XmlElement } from '../xml';
import { oneLine } from '../source';

export type Fields = Record<string, unknown>;

const LONGEST_TEXT = 200;
const HEAVIEST_KG = 10_000;

/** A value that spoils its branch. */
export class BadField extends Error {
  constructor(
    readonly column: string,
    readonly value: string,
  ) {
    super(column);
  }
}

export function fieldsOf(value: unknown): Fields {
  return typeof value === 'object' && value !== null ? (value as Fields) : {};
}

export function listOf(value: unknown): unknown[] {
  return value === undefined || value === null ? [] : [value].flat();
}

export function textOf(value: unknown): string {
  const isPlain = ['string', 'number', 'boolean'].includes(typeof value);
  return isPlain ? shorten(oneLine(String(value)), LONGEST_TEXT) : '';
}

export function flagOf(fields: Fields, column: string): boolean | undefined {
  const text = textOf(fields[column]).toLowerCase();
  if (text === '') return undefined;
  if (['1', 'yes', 'true'].includes(text)) return true;
  if (['0', 'no', 'false'].includes(text)) return false;
  throw new BadField(column, text);
}

export function requiredOf(fields: Fields, column: string): string {
  const text = textOf(fields[column]);
  if (text === '') throw new BadField(column, text);
  return text;
}

/** A colon would make it look like a public id with its carrier's prefix. */
export function codeOf(fields: Fields, column: string): string {
  const code = textOf(fields[column]);
  if (!/^[^:]{1,56}$/.test(code)) throw new BadField(column, code);
  return code;
}

/** Undefined for a country to which the shop does not deliver. */
export function countryOf(fields: Fields, column: string): Country | undefined {
  const text = requiredOf(fields, column).toLowerCase();
  if (!/^[a-z]{2}$/.test(text)) throw new BadField(column, text);
  return COUNTRY_CODES.find((code) => code === text);
}

/** A postcode that was stored as a number has lost its leading zero. */
export function zipOf(value: unknown): string {
  const digits = textOf(value).replace(/\D/g, '');
  return digits.length === 4 ? `0${digits}` : digits;
}

function numberOf(fields: Fields, column: string, lowest: number, highest: number): number | null {
  const text = textOf(fields[column]);
  if (text === '') return null;
  const number = Number(text.replace(',', '.'));
  if (!(number >= lowest && number <= highest)) throw new BadField(column, text);
  return number;
}

export function gramsOf(fields: Fields, column: string): number | null {
  const kilograms = numberOf(fields, column, 0, HEAVIEST_KG);
  return kilograms ? Math.round(kilograms * 1000) : null;
}

/** Feeds write zeros for a position that they do not know. */
export function positionOf(
  fields: Fields,
  north = 'latitude',
  east = 'longitude',
): Pick<Branch, 'latitude' | 'longitude'> {
  const latitude = numberOf(fields, north, -90, 90);
  const longitude = numberOf(fields, east, -180, 180);
  return latitude && longitude ? { latitude, longitude } : { latitude: null, longitude: null };
}

/** Opening and closing times in turn, as `08:00–12:00, 13:00–17:00`. */
export function spansOf(times: string[]): string {
  return times
    .flatMap((time, index) => (index % 2 === 1 ? [`${times[index - 1]}–${time}`] : []))
    .join(', ');
}

/** An element in the shape that JSON would give it. Repeated children become a list. */
export function fromXml(element: XmlElement): unknown {
  if (element.children.length === 0) return element.text;
  const fields = new Map<string, unknown>();
  for (const child of element.children) {
    const earlier = fields.get(child.name);
    fields.set(
      child.name,
      earlier === undefined ? fromXml(child) : [...listOf(earlier), fromXml(child)],
    );
  }
  return Object.fromEntries(fields);
}
