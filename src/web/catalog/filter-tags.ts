import type { FilterTag } from '../../../views/catalog/listing-view';
import { type Minor, formatMoney } from '../../common/money';
import type { ListingFilter, PriceRange } from '../../shop/catalog';
import type { Visit } from '../core/visit';
import { type ListingState, listingPath } from './listing-address';

function describePrice({ t, viewer }: Visit, { min, max }: PriceRange): string {
  const money = (amount: Minor): string => formatMoney(amount, viewer.currency, viewer.language);
  if (max === undefined) return t('catalog.price.from', { price: money(min ?? 0) });
  if (min === undefined) return t('catalog.price.upTo', { price: money(max) });
  return `${money(min)} – ${money(max)}`;
}

function withoutValue(filter: ListingFilter, valueId: number): ListingFilter {
  const choices = filter.choices.map(({ attribute, values }) => ({
    attribute,
    values: values.filter((value) => value.id !== valueId),
  }));
  return { ...filter, choices };
}

/** A tag for everything that narrows the list, each with the address of the list without it. */
export function filterTags(visit: Visit, categoryPath: string, state: ListingState): FilterTag[] {
  const { filter, text } = state;
  const tag = (label: string, change: Partial<ListingState>): FilterTag => ({
    label,
    path: listingPath(categoryPath, { ...state, page: 1, ...change }),
  });
  const tags = filter.choices.flatMap(({ attribute, values }) =>
    values.map((value) =>
      tag(`${attribute.name}: ${value.name}`, { filter: withoutValue(filter, value.id) }),
    ),
  );
  if (filter.price) {
    tags.push(tag(describePrice(visit, filter.price), { filter: { ...filter, price: undefined } }));
  }
  if (filter.isInStock) {
    tags.push(tag(visit.t('catalog.filter.inStock'), { filter: { ...filter, isInStock: false } }));
  }
  if (text) tags.push(tag(visit.t('catalog.filter.text', { text }), { text: '' }));
  return tags;
}
