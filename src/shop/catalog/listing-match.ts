import type { AttributeValue } from './attributes';
import { type OptionColumns, columnsOf } from './listing-columns';
import type { ListingEntry, ListingFilter } from './listing-types';
import { listKeyOf } from './price-lists';
import type { Viewer } from './types';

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

/** Counts entries, each once however many of its options come. */
interface Tally {
  count: number;
  lastPlace: number;
}

function newTally(): Tally {
  return { count: 0, lastPlace: -1 };
}

function countOnce(tally: Tally, place: number): void {
  if (tally.lastPlace !== place) tally.count += 1;
  tally.lastPlace = place;
}

function passesPriceAndStock(columns: OptionColumns, row: number, filter: ListingFilter): boolean {
  if (filter.isInStock && !columns.inStock[row]) return false;
  const price = columns.prices[row] ?? 0;
  return price >= (filter.price?.min ?? 0) && price <= (filter.price?.max ?? price);
}

function hasAny({ valueStarts, valueIds }: OptionColumns, row: number, group: Group): boolean {
  const end = valueStarts[row + 1] ?? 0;
  for (let at = valueStarts[row] ?? 0; at < end; at += 1) {
    if (group.chosen.has(valueIds[at] ?? 0)) return true;
  }
  return false;
}

/** Plain loops, because this runs for every product of a category on every request. */
function missedGroup(
  columns: OptionColumns,
  row: number,
  groups: Group[],
): Group | 'none' | 'several' {
  let missed: Group | 'none' = 'none';
  for (const group of groups) {
    if (hasAny(columns, row, group)) continue;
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
  filter: ListingFilter,
): Matches {
  const columns = columnsOf(entries, listKeyOf(viewer));
  const groups: Group[] = filter.choices.map(({ attribute, values }) => ({
    chosen: new Set(values.map((value) => value.id)),
    all: attribute.valuesById,
  }));
  const valueCounts = new Map<number, Tally>();
  const inStock = newTally();
  const isMatch = new Uint8Array(entries.length);

  const countValues = (row: number, place: number, only?: Group): void => {
    const end = columns.valueStarts[row + 1] ?? 0;
    for (let at = columns.valueStarts[row] ?? 0; at < end; at += 1) {
      const id = columns.valueIds[at] ?? 0;
      if (only && !only.all.has(id)) continue;
      let tally = valueCounts.get(id);
      if (!tally) valueCounts.set(id, (tally = newTally()));
      countOnce(tally, place);
    }
  };

  columns.places.forEach((place, row) => {
    if (!passesPriceAndStock(columns, row, filter)) return;
    const missed = missedGroup(columns, row, groups);
    if (missed === 'several') return;
    if (missed !== 'none') return countValues(row, place, missed);
    countValues(row, place);
    isMatch[place] = 1;
    if (columns.inStock[row]) countOnce(inStock, place);
  });
  const matching = entries.filter((_entry, place) => isMatch[place]);
  return { entries: matching, valueCounts, inStockCount: inStock.count };
}
