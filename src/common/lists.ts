/** One page of a longer list, as JSON calls answer it. */
export interface Paged<Item> {
  items: Item[];
  total: number;
}

export interface Slice {
  offset: number;
  limit: number;
}

export function groupBy<Item, Key>(
  items: Iterable<Item>,
  keyOf: (item: Item) => Key,
): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}

export function indexBy<Item, Key>(
  items: readonly Item[],
  keyOf: (item: Item) => Key,
): Map<Key, Item> {
  return new Map(items.map((item) => [keyOf(item), item]));
}

export function unique<Item>(items: Iterable<Item>): Item[] {
  return [...new Set(items)];
}

export function chunk<Item>(items: readonly Item[], size: number): Item[][] {
  const chunks: Item[][] = [];
  for (let start = 0; start < items.length; start += size) {
    chunks.push(items.slice(start, start + size));
  }
  return chunks;
}

export function isPresent<Item>(item: Item | null | undefined): item is Item {
  return item !== null && item !== undefined;
}

/** What a back-office list is asked for. Every value comes from the address, unchecked. */
export interface ListQuery extends Slice {
  search: string;
  /** The name of a sort; an unknown one means the list's default. */
  sort: string;
  isDescending: boolean;
  filters: Record<string, string | undefined>;
}

/** Which rows a list has, whatever their order. */
export type ListFilter = Pick<ListQuery, 'search' | 'filters'>;

const COUNTING_STEP = 5000;

/** A back-office list is counted only this far, so that a page costs the same however long it is. */
export function mostCounted({ offset }: Slice): number {
  return (Math.round(offset / COUNTING_STEP) + 1) * COUNTING_STEP;
}
