import type { OldOrderRecord } from '../../common/old-orders';
import type { Findings } from '../faults';

/** Neighbouring rows of one order. A table that was sorted anew has several pieces of it. */
export interface OrderPiece {
  order: OldOrderRecord;
  /** Those of its rows that have no fault. */
  rows: number[];
  isFaulty: boolean;
}

export interface OldOrdersFile {
  format: string;
  /** What the file calls an order's number. */
  codeColumn: string;
  pieces(findings: Findings): AsyncIterable<OrderPiece>;
}
