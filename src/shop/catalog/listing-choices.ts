import { indexBy } from '../../common/lists';
import { sum } from '../../common/money';
import type { Shop } from '../shop';
import { type Attribute, type AttributeValue, loadFilterAttributes } from './attributes';
import { derive, loadListingIndex } from './listing-index';
import { type Matches, matchEntries } from './listing-match';
import {
  type FilterChoices,
  type ListingEntry,
  type ListingFilter,
  listedPrice,
} from './listing-types';
import { listKeyOf } from './price-lists';
import type { Viewer } from './types';

/** Imported catalogues bring hundreds of parameters; a panel offers the most common ones. */
const MOST_ATTRIBUTES = 12;
const MOST_VALUES = 30;

const WHOLE_UNIT = 100;

interface Offered {
  price: FilterChoices['price'];
  attributes: { attribute: Attribute; values: AttributeValue[] }[];
}

/** The heaviest items, in the order that they came in. */
function heaviest<Item>(items: Item[], most: number, weigh: (item: Item) => number): Item[] {
  const kept = new Set([...items].sort((a, b) => weigh(b) - weigh(a)).slice(0, most));
  return items.filter((item) => kept.has(item));
}

function priceBounds(entries: ListingEntry[], listKey: string): Offered['price'] {
  const prices = entries.flatMap((entry) =>
    entry.options.map((option) => listedPrice(option, listKey)),
  );
  const min = prices.reduce((lowest, price) => Math.min(lowest, price), prices[0] ?? 0);
  const max = prices.reduce((highest, price) => Math.max(highest, price), 0);
  return {
    min: Math.floor(min / WHOLE_UNIT) * WHOLE_UNIT,
    max: Math.ceil(max / WHOLE_UNIT) * WHOLE_UNIT,
  };
}

async function workOutOffered(
  shop: Shop,
  viewer: Viewer,
  entries: ListingEntry[],
): Promise<Offered> {
  const { valueCounts } = matchEntries(viewer, entries, { choices: [], isInStock: false });
  const countOf = (value: AttributeValue): number => valueCounts.get(value.id)?.count ?? 0;
  const useful = (await loadFilterAttributes(shop, viewer.language))
    .map((attribute) => {
      const present = [...attribute.valuesById.values()].filter(countOf);
      return { attribute, values: heaviest(present, MOST_VALUES, countOf) };
    })
    // A lone value that every product has would filter nothing.
    .filter(
      ({ values }) => values.length > 1 || values.some((value) => countOf(value) < entries.length),
    );
  return {
    price: priceBounds(entries, listKeyOf(viewer)),
    attributes: heaviest(useful, MOST_ATTRIBUTES, ({ values }) => sum(values.map(countOf))),
  };
}

/** The choices stay the same while a shopper filters; only their counts follow the matches. */
export async function loadFilterChoices(
  shop: Shop,
  viewer: Viewer,
  categoryId: number,
  filter: ListingFilter,
  matches: Matches,
): Promise<FilterChoices> {
  const index = await loadListingIndex(shop, viewer, categoryId);
  const version = String(shop.versions.categories);
  const offered = await derive(
    index,
    `choices ${viewer.language} ${listKeyOf(viewer)}`,
    version,
    () => workOutOffered(shop, viewer, index.entries),
  );
  const valuesOf = (groups: Offered['attributes'], attributeKey: string): AttributeValue[] =>
    groups.find(({ attribute }) => attribute.key === attributeKey)?.values ?? [];

  // An address may choose what the panel does not offer, and the form must not lose that.
  const groups = indexBy(
    [...offered.attributes, ...filter.choices],
    ({ attribute }) => attribute.key,
  );
  const attributes = [...groups.values()].map(({ attribute: { key, name } }) => {
    const chosen = valuesOf(filter.choices, key);
    const shown = indexBy([...valuesOf(offered.attributes, key), ...chosen], (value) => value.id);
    const values = [...shown.values()].map((value) => ({
      ...value,
      count: matches.valueCounts.get(value.id)?.count ?? 0,
      isChosen: chosen.some(({ id }) => id === value.id),
    }));
    return { key, name, values };
  });
  return { price: offered.price, inStockCount: matches.inStockCount, attributes };
}
