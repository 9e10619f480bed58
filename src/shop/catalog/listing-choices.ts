import { indexBy, isPresent, unique } from '../../common/lists';
import { DEFAULT_LANGUAGE } from '../../common/markets';
import { sum } from '../../common/money';
import type { Shop } from '../shop';
import { type AttributeValue, loadFilterAttributes } from './attributes';
import { type Listing, derive } from './listing-index';
import { type Counts, matchEntries } from './listing-match';
import {
  type FilterChoices,
  type ListingEntry,
  type ListingFilter,
  priceKeyOf,
  priceReader,
} from './listing-types';
import type { Viewer } from './types';

/** Imported catalogues bring hundreds of parameters; a panel offers the most common ones. */
const MOST_ATTRIBUTES = 12;
const MOST_VALUES = 30;

/** A shorter one's choices are quickly worked out, and a deep tree has thousands of those. */
const LONG_LISTING = 100;

const WHOLE_UNIT = 100;

/** The same in every language, with the counts that hold while nothing is chosen. */
interface Offered {
  inStockCount: number;
  attributes: { key: string; valueIds: number[]; counts: number[] }[];
}

/** The heaviest items, in the order that they came in. */
function heaviest<Item>(items: Item[], most: number, weigh: (item: Item) => number): Item[] {
  const kept = new Set([...items].sort((a, b) => weigh(b) - weigh(a)).slice(0, most));
  return items.filter((item) => kept.has(item));
}

async function priceBounds(
  viewer: Viewer,
  entries: ListingEntry[],
): Promise<FilterChoices['price']> {
  const priceOf = priceReader(viewer);
  const prices = entries.flatMap((entry) => entry.options.map(priceOf));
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
  const all = matchEntries(viewer, entries, { choices: [], isInStock: false });
  const countOf = (id: number): number => all.valueCounts.get(id)?.count ?? 0;
  const useful = (await loadFilterAttributes(shop, DEFAULT_LANGUAGE))
    .map(({ key, valuesById }) => {
      const valueIds = heaviest([...valuesById.keys()].filter(countOf), MOST_VALUES, countOf);
      return { key, valueIds, counts: valueIds.map(countOf) };
    })
    // A lone value that every product has would filter nothing.
    .filter(({ counts }) => counts.length > 1 || counts.some((count) => count < entries.length));
  const attributes = heaviest(useful, MOST_ATTRIBUTES, ({ counts }) => sum(counts));
  return { inStockCount: all.inStockCount, attributes };
}

/** The choices stay the same while a shopper narrows the list; only their counts follow. */
export async function loadFilterChoices(
  shop: Shop,
  viewer: Viewer,
  listing: Listing,
  filter: ListingFilter,
  narrowed: Counts | undefined,
): Promise<FilterChoices> {
  const { entries } = listing;
  const workOut = (): Promise<Offered> => workOutOffered(shop, viewer, entries);
  const isLong = entries.length >= LONG_LISTING;
  const offered = await (isLong ? derive(listing, 'choices', '', workOut) : workOut());
  const bounds = `bounds ${priceKeyOf(viewer)}`;
  const price = await derive(listing, bounds, '', () => priceBounds(viewer, entries));
  const named = indexBy(await loadFilterAttributes(shop, viewer.language), ({ key }) => key);

  // An address may choose what the panel does not offer, and the form must not lose that.
  const groups = [...offered.attributes, ...filter.choices.map(({ attribute }) => attribute)];
  const shown = unique(groups.map(({ key }) => named.get(key))).filter(isPresent);
  const attributes = shown.map(({ key, name, valuesById }) => {
    const { valueIds = [], counts = [] } =
      offered.attributes.find((each) => each.key === key) ?? {};
    const wholeCounts = new Map(valueIds.map((id, place) => [id, counts[place]]));
    const chosen = filter.choices.find(({ attribute }) => attribute.key === key)?.values ?? [];
    const usual = [...valuesById.values()].filter(({ id }) => wholeCounts.has(id));
    const rare = chosen.filter(({ id }) => !wholeCounts.has(id));
    const countOf = ({ id }: AttributeValue): number | undefined =>
      narrowed ? narrowed.valueCounts.get(id)?.count : wholeCounts.get(id);
    const values = [...usual, ...rare].map((value) => ({
      value,
      count: countOf(value) ?? 0,
      isChosen: chosen.some(({ id }) => id === value.id),
    }));
    return { key, name, values };
  });
  return { price, inStockCount: (narrowed ?? offered).inStockCount, attributes };
}
