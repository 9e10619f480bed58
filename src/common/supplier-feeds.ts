/** What an owner says about a supplier's feed. */
import type { Currency } from './money';

export const SUPPLIER_FEEDS = '/admin/supplier-feeds';

/** What an element of the file may stand for. */
export const FEED_FIELDS = [
  'code',
  'ean',
  'stock',
  'price',
  'purchase',
  'name',
  'description',
  'manufacturer',
  'image',
] as const;

export type FeedField = (typeof FEED_FIELDS)[number];

/** What a feed may change in goods that the shop has. */
export const TAKEN_FIELDS = [
  'stock',
  'price',
  'purchase',
  'name',
  'description',
  'manufacturer',
  'image',
] as const satisfies FeedField[];

/** Between runs. With 0 it runs only when asked. */
export const FEED_HOURS = [1, 3, 6, 12, 24, 0] as const;
export const MATCH_KEYS = ['code', 'ean'] as const;
export const ROUNDINGS = ['cent', 'tenth', 'ninety', 'ninetyNine', 'whole'] as const;
export const NEW_GOODS = ['skip', 'hidden', 'visible'] as const;
export const VANISHED_GOODS = ['zero', 'hide', 'keep'] as const;

/** Columns by their headers, and elements by their paths in an item, such as `STOCK/AMOUNT`. */
export type FeedMap = Partial<Record<FeedField, string>>;

export interface FeedRules {
  map: FeedMap;
  matchBy: (typeof MATCH_KEYS)[number];
  take: (typeof TAKEN_FIELDS)[number][];
  /** What "in stock" counts as. */
  inStock: number;
  /** The supplier's own words for stock, each with its quantity. */
  words: [word: string, quantity: number][];
  currency: Currency;
  /** The supplier's prices lack VAT. */
  isNet: boolean;
  /** In per cent, like the two limits. */
  markup: number;
  rounding: (typeof ROUNDINGS)[number];
  newGoods: (typeof NEW_GOODS)[number];
  vanished: (typeof VANISHED_GOODS)[number];
  mostPriceMove: number;
  mostShrink: number;
}

export const USUAL_RULES: FeedRules = {
  map: {},
  matchBy: 'code',
  take: ['stock'],
  inStock: 5,
  words: [],
  currency: 'EUR',
  isNet: false,
  markup: 0,
  rounding: 'cent',
  newGoods: 'skip',
  vanished: 'zero',
  mostPriceMove: 20,
  mostShrink: 30,
};

/** What a look at the file has found. */
export interface FeedOutline {
  /** In XML: the element that is one item, and the others that could be. */
  item?: string;
  items?: string[];
  fields: { name: string; samples: string[] }[];
}

/** The elements without which these rules cannot work. */
export function neededFields({ matchBy, take, newGoods, map }: FeedRules): FeedField[] {
  const taken = take.map((field) => (field === 'purchase' && !map.purchase ? 'price' : field));
  return [matchBy, ...taken, ...(newGoods === 'skip' ? [] : (['name', 'price'] as const))];
}
