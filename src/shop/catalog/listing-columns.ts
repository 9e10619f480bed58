import type { ListingEntry } from './listing-types';

/**
 * The options of a list of entries, a row for each. The objects of a sorted list lie scattered in
 * memory, and going through 9,500 of them takes 7 ms; through these columns, under 1 ms.
 */
export interface OptionColumns {
  /** Where the option's entry stands in the list. */
  places: Int32Array;
  prices: Float64Array;
  inStock: Uint8Array;
  /** A row's values lie in `valueIds` from its own start to the next row's. */
  valueStarts: Int32Array;
  valueIds: Int32Array;
}

const columnsByList = new WeakMap<readonly ListingEntry[], OptionColumns>();

function toColumns(entries: readonly ListingEntry[]): OptionColumns {
  const places: number[] = [];
  const prices: number[] = [];
  const inStock: number[] = [];
  const valueStarts = [0];
  const valueIds: number[] = [];
  entries.forEach(({ options }, place) => {
    for (const option of options) {
      places.push(place);
      prices.push(option.price);
      inStock.push(Number(option.isInStock));
      for (const id of option.valueIds) valueIds.push(id);
      valueStarts.push(valueIds.length);
    }
  });
  return {
    places: new Int32Array(places),
    prices: new Float64Array(prices),
    inStock: new Uint8Array(inStock),
    valueStarts: new Int32Array(valueStarts),
    valueIds: new Int32Array(valueIds),
  };
}

/** Kept for as long as the list itself, which must not change. */
export function columnsOf(entries: readonly ListingEntry[]): OptionColumns {
  const columns = columnsByList.get(entries) ?? toColumns(entries);
  columnsByList.set(entries, columns);
  return columns;
}
