/** A filter as an address writes it: `farba:ruzova,modra;price:2-10;skladom:1`. */
import { isTicked } from '../../common/forms';
import { type Minor, toMajor, toMinor } from '../../common/money';
import type { Attribute, AttributeValue } from './attributes';
import type { ListingFilter, PriceRange } from './listing-types';

export const PRICE_KEY = 'price';
export const IN_STOCK_KEY = 'skladom';

/** The wanted values under each key, not checked yet. */
export type FilterCriteria = Map<string, string[]>;

export interface ReadFilter {
  filter: ListingFilter;
  /** Keys that are no filter, or whose value cannot be read. */
  unreadKeys: string[];
  hasUnknownValue: boolean;
}

export function splitFilter(text: string): FilterCriteria {
  const criteria: FilterCriteria = new Map();
  for (const pair of text.split(';').filter(Boolean)) {
    const [key = '', values = ''] = pair.split(':');
    criteria.set(key, [...(criteria.get(key) ?? []), ...values.split(',').filter(Boolean)]);
  }
  return criteria;
}

const PRICE_RANGE = /^(\d{1,8}(?:\.\d+)?)?-(\d{1,8}(?:\.\d+)?)?$/;

function readPriceRange(text = ''): PriceRange | undefined {
  const [, ...ends] = PRICE_RANGE.exec(text) ?? [];
  const [min, max] = ends.map((end) => (end ? toMinor(Number(end)) : undefined));
  if (min === undefined && max === undefined) return undefined;
  const isReversed = min !== undefined && max !== undefined && min > max;
  return isReversed ? { min: max, max: min } : { min, max };
}

function valuesByKeys({ valuesById }: Attribute, keys: Set<string>): AttributeValue[] {
  const values = [...valuesById.values()].filter(({ key }) => keys.has(key));
  return values.sort((a, b) => (a.key < b.key ? -1 : 1));
}

/** An attribute whose wanted values are all unknown stays in the filter, and matches nothing. */
export function readFilter(attributes: Attribute[], criteria: FilterCriteria): ReadFilter {
  const wantedOf = ({ key }: Attribute): Set<string> => new Set(criteria.get(key));
  const choices = attributes
    .filter(({ key }) => criteria.get(key)?.length)
    .map((attribute) => ({ attribute, values: valuesByKeys(attribute, wantedOf(attribute)) }));
  const price = readPriceRange(criteria.get(PRICE_KEY)?.[0]);
  const stock = criteria.get(IN_STOCK_KEY);
  const readKeys = new Set([IN_STOCK_KEY, price && PRICE_KEY, ...attributes.map(({ key }) => key)]);
  return {
    filter: { choices, price, isInStock: stock !== undefined && isTicked(stock[0] ?? true) },
    unreadKeys: [...criteria.keys()].filter((key) => !readKeys.has(key)),
    hasUnknownValue: choices.some(
      ({ attribute, values }) => values.length < wantedOf(attribute).size,
    ),
  };
}

/** One filter has one spelling. Empty when nothing is chosen. */
export function writeFilter({ choices, price, isInStock }: ListingFilter): string {
  const end = (amount?: Minor): string => (amount === undefined ? '' : String(toMajor(amount)));
  const pairs = choices
    .filter(({ values }) => values.length > 0)
    .map(({ attribute, values }) => `${attribute.key}:${values.map(({ key }) => key).join()}`);
  if (price) pairs.push(`${PRICE_KEY}:${end(price.min)}-${end(price.max)}`);
  if (isInStock) pairs.push(`${IN_STOCK_KEY}:1`);
  return pairs.join(';');
}
