import type { Minor } from '../../common/money';

export const LISTING_SORTS = [
  'odporucane',
  'najlacnejsie',
  'najdrahsie',
  'najnovsie',
  'najpredavanejsie',
] as const;

export type ListingSort = (typeof LISTING_SORTS)[number];

export const DEFAULT_SORT: ListingSort = 'odporucane';

/** One thing to buy: a plain product, or a variant with its parent's attributes beside its own. */
export interface ListingOption {
  id: number;
  price: Minor;
  isSoldOut: boolean;
  /** It can be sent without waiting. */
  isInStock: boolean;
  valueIds: number[];
}

/** One card of a listing. */
export interface ListingEntry {
  id: number;
  position: number;
  createdAt: number;
  /** That of its cheapest option. */
  price: Minor;
  isSoldOut: boolean;
  options: ListingOption[];
}

/** Both ends are included. */
export interface PriceRange {
  min: Minor;
  max: Minor;
}

export interface ListingFilter {
  /** The chosen values of each attribute. A product needs one value from every group. */
  valueGroups: number[][];
  price?: PriceRange;
  isInStock: boolean;
}

export const NO_FILTER: ListingFilter = { valueGroups: [], isInStock: false };
