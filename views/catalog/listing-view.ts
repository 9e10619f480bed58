import type {
  Category,
  FilterChoices,
  ListingFilter,
  ListingSort,
  Offer,
} from '../../src/shop/catalog';

export interface FilterTag {
  label: string;
  /** The same list without this tag. */
  path: string;
}

/** One page of a category's products, as the whole page and its fragment both show it. */
export interface ListingView {
  category: Category;
  title: string;
  documentTitle: string;
  offers: Offer[];
  total: number;
  page: number;
  pageCount: number;
  sort: ListingSort;
  sorts: readonly ListingSort[];
  filter: ListingFilter;
  choices: FilterChoices;
  text: string;
  longestSearch: number;
  tags: FilterTag[];
  /** The address of another page of this list, without the language prefix. */
  pathOf(page: number): string;
}

/** The toolbar's fields belong to the filter's form by this id. */
export const FILTER_FORM = 'filter-form';
export const FILTER_DRAWER = 'filter';
