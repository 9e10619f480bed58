import type { Currency, Minor } from '../../common/money';
import type { Attribute, AttributeValue } from './attributes';
import { hasPriceList, listKeyOf } from './price-lists';
import type { Viewer } from './types';

export const LISTING_SORTS = [
  'odporucane',
  'najlacnejsie',
  'najdrahsie',
  'najnovsie',
  'najpredavanejsie',
] as const;

export type ListingSort = (typeof LISTING_SORTS)[number];

export const DEFAULT_SORT: ListingSort = 'odporucane';

/**
 * The public's price by currency, and by `priceKeyOf` where a group sees another: as its list shows
 * it, with or without VAT.
 */
export interface ListedPrices {
  prices: Record<Currency, Minor> & Partial<Record<string, Minor>>;
}

export function priceKeyOf(viewer: Viewer): string {
  return hasPriceList(viewer) ? `${viewer.currency} ${listKeyOf(viewer)}` : viewer.currency;
}

export function priceReader(viewer: Viewer): (listed: ListedPrices) => Minor {
  const key = priceKeyOf(viewer);
  return ({ prices }) => prices[key] ?? prices[viewer.currency];
}

/** One thing to buy: a plain product, or a variant with the attributes that it inherits. */
export interface ListingOption extends ListedPrices {
  id: number;
  isSoldOut: boolean;
  /** It can be sent without waiting. */
  isInStock: boolean;
  valueIds: number[];
}

/** One card of a listing, at the price of its cheapest option. */
export interface ListingEntry extends ListedPrices {
  id: number;
  position: number;
  createdAt: number;
  /** Neither discontinued nor reachable only by its address. */
  isListed: boolean;
  isSoldOut: boolean;
  options: ListingOption[];
}

/** Both ends are included; a missing end is open. */
export interface PriceRange {
  min?: Minor;
  max?: Minor;
}

export interface ListingFilter {
  /** A product needs one of the chosen values of every attribute. */
  choices: { attribute: Attribute; values: AttributeValue[] }[];
  price?: PriceRange;
  isInStock: boolean;
}

/** What a category can be filtered by, with the number of products that each choice would show. */
export interface FilterChoices {
  /** The lowest and the highest price, widened to whole euros or crowns. */
  price: Required<PriceRange>;
  inStockCount: number;
  attributes: {
    key: string;
    name: string;
    values: { value: AttributeValue; count: number; isChosen: boolean }[];
  }[];
}
