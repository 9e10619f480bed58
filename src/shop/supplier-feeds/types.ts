import type { Instant } from '../../common/dates';
import type { Phrase } from '../../common/phrases';
import type { FeedOutline, FeedRules } from '../../common/supplier-feeds';
import type { RowFault } from '../../formats/faults';
import type { ProductChange } from '../imports';

export interface SupplierFeed {
  id: number;
  name: string;
  address: string;
  username: string;
  password: string;
  /** Between runs. With 0 it runs only when asked. */
  hours: number;
  outline: FeedOutline | null;
  /** The element of an XML file that is one item. */
  item: string;
  /** Null until the owner has seen the file's elements. */
  rules: FeedRules | null;
  /** What its job is to do: read the file's outline, run, or apply the run that waits. */
  wanted: 'look' | 'run' | 'apply' | null;
  /** Rises with each wish, so that work for an earlier one stops. */
  round: number;
  /** Of the last try. */
  failure: Phrase | null;
  started_at: Instant | null;
  /** Of the last run that was applied under the present rules. */
  last_rows: number | null;
  last_matched: number | null;
}

export type MappedFeed = SupplierFeed & { rules: FeedRules };

export interface FeedCounts {
  rows: number;
  matched: number;
  /** Goods of the file that the shop does not have. */
  unknown: number;
  vanished: number;
}

export interface RunReport extends Partial<FeedCounts> {
  created?: number;
  updated?: number;
  invalidRows?: number;
  /** Why it has waited, or failed. */
  reasons: Phrase[];
  errors?: RowFault[];
  warnings?: Phrase[];
  changes?: ProductChange[];
}

/** `replaced`: it waited until a later run, or new settings, took its place. */
export type RunState = 'applied' | 'held' | 'failed' | 'discarded' | 'replaced';

export interface FeedRun {
  id: number;
  feed_id: number;
  state: RunState;
  report: RunReport;
  /** What undoes it. */
  change_id: number | null;
  is_stock_only: boolean;
  created_at: Instant;
}

/** Of a product that the feed has matched. `hidden`: it is gone, and the feed has hidden it. */
export type GoodsState = 'listed' | 'gone' | 'hidden';
