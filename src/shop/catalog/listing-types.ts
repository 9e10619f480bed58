import type { Minor } from '../../common/money';
import type { Attribute, AttributeValue } from './attributes';

export const LISTING_SORTS = [
  'odporucane',
  'najlacnejsie',
  'najdrahsie',
  'najnovsie',
  'najpredavanejsie',
] as const;

export type ListingSort = (typeof LISTING_SORTS)[number];

export const DEFAULT_SORT: ListingSort = 'odporucane';

/** One thing to buy: a plain product, or a variant with the attributes that it inherits. */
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
    values: (AttributeValue & { count: number; isChosen: boolean })[];
  }[];
}
