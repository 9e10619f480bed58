import { CURRENCIES, type Minor } from '../../common/money';
import { withQuery } from '../../common/paths';
import { FILTER_CURRENCY } from '../../common/price-filter-address';
import { notFound } from '../../common/refusal';
import {
  type Attribute,
  DEFAULT_SORT,
  LISTING_SORTS,
  type ListingFilter,
  type ListingSort,
  PRICE_KEY,
  type PriceRange,
  readFilter,
  splitFilter,
  writeFilter,
} from '../../shop/catalog';
import { fromEuros, toEuros } from '../../shop/pricing';
import type { Visit } from '../core/visit';

export const LONGEST_SEARCH = 100;

/** Everything that the address of a category page says after its slug. */
export interface ListingState {
  page: number;
  sort: ListingSort;
  filter: ListingFilter;
  text: string;
}

export interface AskedListing {
  state: ListingState;
  /** The address is the filter form's, or names what does not exist: a better one should show. */
  isMisspelt: boolean;
}

/** `/{slug}/{page}/{sort}/{filter}`, without the trailing parts that say nothing. */
export function listingPath(categoryPath: string, state: ListingState): string {
  const parts = [String(state.page), state.sort, writeFilter(state.filter)];
  const defaults = ['1', DEFAULT_SORT, ''];
  const last = parts.findLastIndex((part, index) => part !== defaults[index]);
  return withQuery([categoryPath, ...parts.slice(0, last + 1)].join('/'), { q: state.text });
}

function textsOf(value: unknown): string[] {
  return [value].flat().filter((each) => typeof each === 'string');
}

function sortNamed(name: unknown): ListingSort | undefined {
  return LISTING_SORTS.find((sort) => sort === name);
}

/** The form sends each ticked box as `f=farba:ruzova`, and the price as `min` and `max`. */
function filterOfForm({ query }: Visit): string {
  const ends = [query.min, query.max].map((end) => textsOf(end)[0] ?? '');
  const price = ends.map((end) => end.replace(/\s/g, '').replace(',', '.')).join('-');
  return [...textsOf(query.f), `${PRICE_KEY}:${price}`].join(';');
}

/** A link from the other market brings a range in that market's currency. */
function inOwnCurrency({ query, shop, viewer }: Visit, range?: PriceRange): PriceRange | undefined {
  const { settings } = shop;
  const from = Object.values(CURRENCIES).find(({ code }) => code === query[FILTER_CURRENCY])?.code;
  if (!range || !from || from === viewer.currency) return range;
  const convert = (amount?: Minor): Minor | undefined =>
    amount && fromEuros(settings, toEuros(settings, amount, from), viewer.currency);
  return { min: convert(range.min), max: convert(range.max) };
}

/** A page or sort that cannot be one is a 404; unknown parts of a filter are dropped. */
export function readListingAddress(visit: Visit, attributes: Attribute[]): AskedListing {
  const { params, query } = visit;
  const { page = '1', filter: filterText = '' } = params;
  const sort = sortNamed(params.sort ?? DEFAULT_SORT);
  if (!sort || !/^[1-9]\d{0,8}$/.test(page)) throw notFound();

  const isForm = query.sort !== undefined;
  const read = readFilter(attributes, splitFilter(isForm ? filterOfForm(visit) : filterText));
  const choices = read.filter.choices.filter(({ values }) => values.length > 0);
  const text = (textsOf(query.q)[0] ?? '').replace(/[\s\p{Cc}]+/gu, ' ').trim();
  return {
    state: {
      page: Number(page),
      sort: sortNamed(query.sort) ?? sort,
      filter: { ...read.filter, choices, price: inOwnCurrency(visit, read.filter.price) },
      text: text.slice(0, LONGEST_SEARCH),
    },
    isMisspelt:
      isForm || FILTER_CURRENCY in query || read.hasUnknownValue || read.unreadKeys.length > 0,
  };
}
