import type { AttributeValue } from './attributes';
import type { ListingEntry, ListingFilter, ListingOption } from './listing-types';

export interface Matches {
  entries: ListingEntry[];
  /** By value id: the products that have it and pass the filters of all other attributes. */
  valueCounts: Map<number, { count: number }>;
  inStockCount: number;
}

interface Group {
  chosen: Set<number>;
  all: Map<number, AttributeValue>;
}

function passesPriceAndStock(option: ListingOption, { price, isInStock }: ListingFilter): boolean {
  if (isInStock && !option.isInStock) return false;
  return option.price >= (price?.min ?? 0) && option.price <= (price?.max ?? option.price);
}

function hasAny(option: ListingOption, chosen: Set<number>): boolean {
  for (const id of option.valueIds) if (chosen.has(id)) return true;
  return false;
}

/** Plain loops, because this runs for every product of a category on every request. */
function missedGroup(option: ListingOption, groups: Group[]): Group | 'none' | 'several' {
  let missed: Group | 'none' = 'none';
  for (const group of groups) {
    if (hasAny(option, group.chosen)) continue;
    if (missed !== 'none') return 'several';
    missed = group;
  }
  return missed;
}

/**
 * Filters and counts in one pass. One variant has to meet all conditions: pink in size S beside
 * blue in size M is not "pink, M".
 */
export function matchEntries(entries: ListingEntry[], filter: ListingFilter): Matches {
  const groups: Group[] = filter.choices.map(({ attribute, values }) => ({
    chosen: new Set(values.map((value) => value.id)),
    all: attribute.valuesById,
  }));
  const valueCounts = new Map<number, { count: number; last: ListingEntry }>();
  const matches: Matches = { entries: [], valueCounts, inStockCount: 0 };

  const countOnce = (valueId: number, entry: ListingEntry): void => {
    const tally = valueCounts.get(valueId);
    if (!tally) valueCounts.set(valueId, { count: 1, last: entry });
    else if (tally.last !== entry) {
      tally.count += 1;
      tally.last = entry;
    }
  };

  for (const entry of entries) {
    let isMatch = false;
    let isInStock = false;
    for (const option of entry.options) {
      if (!passesPriceAndStock(option, filter)) continue;
      const missed = missedGroup(option, groups);
      if (missed === 'several') continue;
      for (const id of option.valueIds) {
        if (missed === 'none' || missed.all.has(id)) countOnce(id, entry);
      }
      isMatch ||= missed === 'none';
      isInStock ||= missed === 'none' && option.isInStock;
    }
    if (isMatch) matches.entries.push(entry);
    if (isInStock) matches.inStockCount += 1;
  }
  return matches;
}
