/** Orders of the shop that the owner has moved from, as its export states them. */
import type { Day, Instant } from './dates';
import { type Minor, formatMoney } from './money';

export type OldLineKind = 'goods' | 'shipping' | 'payment' | 'discount';

export interface OldLine {
  kind: OldLineKind;
  /** The product's code in the old shop, which an imported product keeps. */
  code: string;
  name: string;
  variant: string;
  quantity: number;
  unit: string;
  /** Of the whole line. Null where the export does not say. */
  total: Minor | null;
  net_total: Minor | null;
}

/** Kept as written, since the old shop may have delivered to any country. */
export interface OldDetails {
  phone?: string;
  /** The lines of an address. */
  billing?: string[];
  delivery?: string[];
  note?: string;
  /** Never shown to the customer. */
  staffNote?: string;
  parcel?: string;
}

export interface OldOrderHead {
  /** Two old shops may have used one number, so it names an order together with the day. */
  code: string;
  day: Day;
  placed_at: Instant;
  /** In the old shop's own words. */
  status: string;
  /** Cancelled or returned, by its status. Reports leave it out. */
  is_cancelled: boolean;
  /** Any ISO 4217 code, not only the shop's own two. Amounts are in its hundredths. */
  currency: string;
  /** Null where the export does not say. */
  total: Minor | null;
  net_total: Minor | null;
  /** In lower case, or empty. */
  email: string;
  name: string;
  details: OldDetails;
}

export interface OldOrderRecord extends OldOrderHead {
  lines: OldLine[];
}

export const OLD_ORDER_PATHS = {
  own: '/moje/objednavky/archiv',
  again: '/moje/objednavky/archiv/znova',
  office: '/admin/old-orders',
} as const;

/** `2 ×` or `1,5 m`, in the old shop's own unit. */
export function formatOldQuantity({ quantity, unit }: OldLine, language: string): string {
  return `${quantity.toLocaleString(language)}\u00a0${unit || '×'}`;
}

/** A dash where the export has no amount. */
export function formatOldAmount(amount: Minor | null, currency: string, language: string): string {
  return amount === null ? '–' : formatMoney(amount, currency, language);
}
