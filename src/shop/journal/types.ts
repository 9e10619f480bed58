import type { Instant } from '../../common/dates';
import type { Section } from '../../common/rights';
import type { Outcome, Remark, Tally } from '../../common/undo-phrases';
import type { Shop, Topic } from '../shop';

export type Row = Record<string, unknown>;

/** Rows of another table that belong to a record. */
export interface Part {
  table: string;
  /** The column that holds the record's id. */
  link: string;
  /** What tells its rows apart. Without it they are one list, which is restored whole. */
  key?: string[];
  /** It also changes by itself, so it does not show that someone has edited the record. */
  isPassing?: boolean;
  /** The row without what follows from other rows; undefined if nothing is left. */
  own?(row: Row): Row | undefined;
}

/** A figure on a ledger, which is taken back by its difference. */
export interface Count {
  name: string;
  /** A record that has none is left out. */
  read(shop: Shop, ids: number[]): Promise<Map<number, number>>;
  /** The tables whose last ids are noted, to tell later what has happened since. */
  marks?: string[];
}

/** One kind of record, as the journal sees it. Every column counts unless it is named here. */
export interface Shape {
  /** Its rows have an `id`. */
  table: string;
  /** Staff undo only what they could change by hand. */
  sections: Section[];
  parts?: Part[];
  count?: Count;
  /** The column that people know it by, in its own table or as `part.column`. */
  label: string;
  /** Columns that move without anyone's decision. */
  ignored?: string[];
  /** Columns, as `table.column`, and lists that make sense only together. */
  together?: string[][];
  /** The column of its parent. A family is restored in one transaction, and a move only whole. */
  parent?: string;
  /** The column of the account whose erasure removes the entry. */
  account?: string;
  /** Tables that may refer to it without keeping it from being deleted. */
  loose?: string[];
  /** What a made record gets when it cannot be deleted. */
  hidden?: Row;
  topics?: Topic[];
}

/** The values of a record by `cellKey`, without nulls. */
export type Snapshot = Map<string, unknown>;

export type Cells = Record<string, [before: unknown, after: unknown]>;

/** `open` until its work has ended, and so also after a crash. */
export type ChangeState = 'open' | 'done' | 'undoing' | 'undone';

export interface Change {
  id: number;
  /** The key of its title. */
  kind: string;
  /** Such as the name of the file. */
  name: string;
  state: ChangeState;
  tally: Tally;
  created_at: Instant;
  undone_at: Instant | null;
}

export interface EntryResult {
  outcome: Outcome;
  /** The fields that go back. */
  restored: string[];
  remarks: Remark[];
}

/** What one change has done to one record. */
export interface Entry {
  id: number;
  change_id: number;
  shape: string;
  record_id: number;
  family_id: number;
  account_id: number | null;
  is_made: boolean;
  /** `Cells` as JSON. A made record has only its count here. */
  cells: string;
  /** Of a made or moved record, as the change left it. */
  digest: string | null;
  marks: Record<string, number> | null;
  /** After the undo, which keeps only the entries that it has something to say about. */
  result: EntryResult | null;
}
