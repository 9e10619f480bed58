import type { Remark } from '../../common/undo-phrases';
import type { ForeignKey } from '../../platform/database/foreign-keys';
import type { Cells, Entry, EntryResult, Snapshot } from '../journal';
import type { Shop } from '../shop';

/** What an undo does to one record. */
export interface Step extends EntryResult {
  entry: Entry;
  cells: Cells;
  /** Undefined when the record does not exist. */
  now?: Snapshot;
  /** The cells to write. */
  writes: Snapshot;
  /** The count to set, where that changes. Null stops counting. */
  count?: number | null;
}

export interface Planning {
  foreignKeys: ForeignKey[];
  /** References that planned steps end, though they may still be stored; see `release`. */
  released: Set<string>;
}

export interface CountPlan {
  count?: number | null;
  cause?: Remark['cause'];
}

/** What a shape needs besides the writing of its rows. */
export interface Manner {
  /** Made records that are in use in a way that no foreign key shows. */
  findUsed?(shop: Shop, ids: number[], planning: Planning): Promise<number[]>;
  /** For steps whose change has moved the count; by record id. */
  planCounts?(shop: Shop, steps: Step[]): Promise<Map<number, CountPlan>>;
  remove?(shop: Shop, ids: number[]): Promise<void>;
  /** A step whose cells `settle` writes itself, many to a statement. */
  writesItself?(step: Step): boolean;
  /** Sets the counts, and works out what follows from the rows, once these are written. */
  settle?(shop: Shop, steps: Step[]): Promise<void>;
}
