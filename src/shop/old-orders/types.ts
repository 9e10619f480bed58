import type { Instant } from '../../common/dates';
import type { OldLine, OldOrderHead } from '../../common/old-orders';

export interface OldOrderRow extends OldOrderHead {
  id: number;
  search_text: string;
  /** Of the record that was imported, which tells whether a later file says anything new. */
  digest: string;
  /** When its buyer's account was erased. No later import brings the person back. */
  erased_at: Instant | null;
}

/** Its `quantity` is stored in thousandths. */
export interface OldLineRow extends OldLine {
  order_id: number;
  position: number;
}

export interface OldOrder extends OldOrderRow {
  lines: OldLine[];
}
