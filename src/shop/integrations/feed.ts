import type { Knex } from 'knex';
import type { Shop } from '../shop';

/** One of the API's lists. A migration gives it its triggers, with `migrations/feeds.ts`. */
export interface Feed<Item extends object = object> {
  /** As the triggers name it. */
  kind: string;
  table: string;
  /** The unique column that names a record, and its field in an answer. */
  key: string;
  isKeyNumeric?: boolean;
  /** For records that are slow to read, since shoppers may wait for a page. */
  largestPage?: number;
  /** SQL about the table, where not every row is listed. */
  where?: string;
  /** The records as the API shows them, by id. */
  read(shop: Shop, ids: number[]): Promise<Map<number, Item>>;
  /** What they show that no row holds, such as VAT rates. When it changes, all count as changed. */
  basis?(shop: Shop): string;
}

/** Some rows of a list's table. */
export type Selection = Knex.QueryBuilder;

export type Stamped<Item> = Item & { deleted: false; updated_at: string };

/** The ids of the listed records that have these keys. */
export async function idsByKey(
  { db }: Shop,
  feed: Feed,
  keys: string[],
): Promise<Map<string, number>> {
  const query: Knex.QueryBuilder = db(feed.table).whereRaw(`(${feed.where ?? 'true'})`);
  const rows = (await query.whereIn(feed.key, keys).select('id', `${feed.key} as key`)) as {
    id: number;
    key: string | number;
  }[];
  return new Map(rows.map(({ id, key }) => [String(key), id]));
}
