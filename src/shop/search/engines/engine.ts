import type { Knex } from 'knex';
import type { Paged, Slice } from '../../../common/lists';
import type { Database } from '../../../platform/database';
import type { Condition } from '../condition';

/** A sort key is a name's length times this, plus the product's id. */
export const ID_SPAN = 2 ** 32;

export interface IndexEntry {
  sortKey: number;
  /** The terms that say what the product is. */
  head: string[];
  rest: string[];
}

export interface Tier {
  condition: Condition;
  isHeadOnly: boolean;
}

export interface IndexQuery {
  condition: Condition;
  /** Narrower conditions, best first. Matches are ordered by their first tier, then by sort key. */
  tiers: Tier[];
  exceptIds: number[];
}

/** The full-text index of one kind of database. */
export interface Engine {
  add(db: Database, entries: IndexEntry[]): Promise<void>;
  remove(db: Database, sortKeys: number[]): Promise<void>;
  /** Product ids. */
  find(db: Database, query: IndexQuery, slice: Slice): Promise<Paged<number>>;
  /** `IN` for thousands of values, as one statement that can be prepared once. */
  among(db: Database, column: string, values: string[]): Knex.Raw;
}
