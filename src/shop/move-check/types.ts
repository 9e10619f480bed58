import type { Instant } from '../../common/dates';
import type { Language } from '../../common/markets';
import type { Currency, Minor } from '../../common/money';

export interface MoveCheck {
  id: number;
  /** The names of its files. */
  name: string;
  state: 'reading' | 'checking' | 'redirecting' | 'done';
  /** What undoes the redirects that it has last made. */
  change_id: number | null;
  created_at: Instant;
}

/** An address is `proposed` when it leads nowhere but has a likely target, and else `missing`. */
export const ADDRESS_STATES = ['waiting', 'found', 'proposed', 'missing'] as const;

/** An item of the old feed is `absent` when shoppers cannot see such a product. */
export const ITEM_STATES = ['item', 'same', 'differs', 'absent'] as const;

export type LineState = (typeof ADDRESS_STATES)[number] | (typeof ITEM_STATES)[number];

export type LineCounts = Record<LineState, number>;

export interface FeedItem {
  code: string;
  productNumber?: string | null;
  ean?: string | null;
  name: string;
  price: Minor | null;
  currency: Currency;
}

export interface MoveLine {
  id: number;
  check_id: number;
  state: LineState;
  /** The path and the query on the old site. */
  address: string;
  /** That of the old page, as far as its address shows. */
  language: Language;
  /** Where the address should lead. */
  target: string;
  item: FeedItem | null;
  /** What this shop shows for the item. */
  product: { id: number; name: string; price: Minor | null } | null;
}

/** Whether each address ends at a page, when it is asked of the shop as by a guest. */
export type AddressTrial = (addresses: string[]) => Promise<boolean[]>;
