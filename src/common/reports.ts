import type { Minor } from './money';
import type { Thousandths } from './quantities';

export const BREAKDOWNS = [
  'product',
  'category',
  'supplier',
  'group',
  'market',
  'voucher',
  'source',
  'campaign',
] as const;

export type Breakdown = (typeof BREAKDOWNS)[number];

/** Amounts are in euros without VAT. */
export interface Figures {
  orders: number;
  /** Of goods that the buyers have kept. It means something only for one product. */
  quantity: Thousandths;
  /** After discounts and returns, with delivery and services, without gift cards. */
  revenue: Minor;
  /** What refunds and uncollected parcels have taken off the revenue. */
  returned: Minor;
  /** The part of the revenue that is for goods. */
  goods: Minor;
  /** The part of `goods` whose cost is known, which is all that the margin speaks of. */
  costed: Minor;
  margin: Minor;
}

export const MEASURES = ['revenue', 'margin', 'orders', 'returned'] as const;

export type Measure = (typeof MEASURES)[number];

export function noFigures(): Figures {
  return { orders: 0, quantity: 0, revenue: 0, returned: 0, goods: 0, costed: 0, margin: 0 };
}

export function hasMargin({ costed, margin }: Figures): boolean {
  return costed !== 0 || margin !== 0;
}

/** To one decimal place. Null where there is nothing to take a part of. */
export function percentOf(part: number, whole: number): number | null {
  return whole > 0 ? Math.round((part / whole) * 1000) / 10 : null;
}

/** Why a month's revenue is not the VAT base of its documents. */
export const DIFFERENCES = [
  'uninvoiced',
  'waiting',
  'invoicedElsewhere',
  'creditedElsewhere',
  'otherInvoices',
  'otherCredits',
  'exchange',
  'vatRate',
] as const;

export type Difference = (typeof DIFFERENCES)[number];
