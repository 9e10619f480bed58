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
  return option.price >= (price?.min ?? 0) && option.price <= (price?.max ?? Infinity);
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
      const missed = groups.filter(({ chosen }) => !option.valueIds.some((id) => chosen.has(id)));
      if (missed.length > 1) continue;
      const [only] = missed;
      for (const id of option.valueIds) if (!only || only.all.has(id)) countOnce(id, entry);
      isMatch ||= !only;
      isInStock ||= !only && option.isInStock;
    }
    if (isMatch) matches.entries.push(entry);
    if (isInStock) matches.inStockCount += 1;
  }
  return matches;
}
