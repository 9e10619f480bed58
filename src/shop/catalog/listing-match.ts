import type { AttributeValue } from './attributes';
import { type ListingEntry, type ListingFilter, priceReader } from './listing-types';
import type { Viewer } from './types';

export interface Counts {
  /** By value id: the products that have it and pass the filters of all other attributes. */
  valueCounts: Map<number, { count: number }>;
  inStockCount: number;
}

interface Group {
  chosen: number[];
  all: Map<number, AttributeValue>;
}

/** Counts entries, each once however many of its options come. */
interface Tally {
  count: number;
  lastId: number;
}

function countOnce(tally: Tally, entryId: number): void {
  if (tally.lastId !== entryId) tally.count += 1;
  tally.lastId = entryId;
}

/** Plain loops, because this runs for every product of a category on every filtered request. */
function missedGroup(valueIds: number[], groups: Group[]): Group | 'none' | 'several' {
  let missed: Group | 'none' = 'none';
  for (const group of groups) {
    if (group.chosen.some((id) => valueIds.includes(id))) continue;
    if (missed !== 'none') return 'several';
    missed = group;
  }
  return missed;
}

/**
 * Filters and counts in one pass. One variant has to meet all conditions: pink in size S beside
 * blue in size M is not "pink, M".
 */
export function matchEntries(
  viewer: Viewer,
  entries: ListingEntry[],
  { choices, price, isInStock }: ListingFilter,
): Counts & { matching: Set<ListingEntry> } {
  const groups: Group[] = choices.map(({ attribute, values }) => ({
    chosen: values.map((value) => value.id),
    all: attribute.valuesById,
  }));
  const priceOf = priceReader(viewer);
  const { min = 0, max = Infinity } = price ?? {};
  const matching = new Set<ListingEntry>();
  const valueCounts = new Map<number, Tally>();
  const inStock = { count: 0, lastId: 0 };

  for (const entry of entries) {
    for (const option of entry.options) {
      if (isInStock && !option.isInStock) continue;
      if (price && (priceOf(option) < min || priceOf(option) > max)) continue;
      const missed = missedGroup(option.valueIds, groups);
      if (missed === 'several') continue;
      for (const id of option.valueIds) {
        if (missed !== 'none' && !missed.all.has(id)) continue;
        let tally = valueCounts.get(id);
        if (!tally) valueCounts.set(id, (tally = { count: 0, lastId: 0 }));
        countOnce(tally, entry.id);
      }
      if (missed !== 'none') continue;
      matching.add(entry);
      if (option.isInStock) countOnce(inStock, entry.id);
    }
  }
  return { matching, valueCounts, inStockCount: inStock.count };
}
