import type { Day } from '../../common/dates';
import type { Market } from '../../common/markets';
import type { Minor } from '../../common/money';

export interface FeedDelivery {
  /** What the comparison site calls the carrier; empty when it has no name for it. */
  code: string;
  name: string;
  price: Minor;
  /** With the fee for cash on delivery; null when the carrier takes no cash. */
  cashPrice: Minor | null;
  transitDays: number;
  arrivesOn: Day;
}

/** A product or a variant as a retail visitor of one market sees it. */
export interface FeedItem {
  id: string;
  groupId?: string;
  name: string;
  /** Plain text. */
  description: string;
  url: string;
  images: string[];
  price: Minor;
  /** The lowest price of the 30 days before a reduction, while the shop announces it. */
  priorPrice: Minor | null;
  /** Null when the shop pays no VAT. */
  vatRate: number | null;
  /** The shop's own categories, from the top level down. */
  categoryPath: string[];
  /** The site's category, where the owner has chosen one. */
  siteCategory?: string;
  ean: string;
  manufacturer: string;
  parameters: { name: string; values: string[] }[];
  /** Null when it is not tracked. */
  stock: number | null;
  /** The day of dispatch of what can be ordered although none is in stock. */
  backorderedUntil?: Day;
  leadDays: number;
  isDownload: boolean;
  weightGrams: number | null;
  measure: { unit: 'kg' | 'l' | 'm' | 'm2' | 'pc'; amount: number } | null;
  /** The cheapest first. */
  deliveries: FeedDelivery[];
}

export interface FeedChannel extends Market {
  title: string;
  url: string;
  /** The wall-clock time until which an order keeps the promised days of delivery. */
  orderDeadline: string;
}

export interface FeedFormat {
  head(channel: FeedChannel): string;
  /** Undefined when the format has nothing to say about the item. */
  item(item: FeedItem, channel: FeedChannel): string | undefined;
  tail: string;
}
