/** What a product's page shows of its variants. It is small, however many there are. */
import { indexBy, isPresent } from '../../common/lists';
import type { Minor } from '../../common/money';
import { found } from '../../common/refusal';
import type { Shop } from '../shop';
import { type OutlinedVariant, loadFamilyOutline, searchVariants } from './family-outline';
import { loadVisibleOffers } from './offers';
import type { ParameterRow } from './product-detail-rows';
import type { Variant } from './product-detail-variants';
import { loadVariantView } from './product-facts';
import type { Offer, VariantViewSetting, Viewer } from './types';
import {
  type PickerAxis,
  describePicker,
  isComplete,
  matchChoice,
  readChoice,
  writeChoice,
} from './variant-choice';

/** From the page's address. */
export interface VariantQuery {
  choice?: string;
  search?: string;
  page?: number;
}

export interface VariantList {
  variants: Variant[];
  search: string;
  page: number;
  pageCount: number;
  /** Only a list of several pages is worth searching. */
  isSearchable: boolean;
}

/** The variants that agree with what is chosen so far; all of them if nothing is. */
export interface VariantRange {
  count: number;
  /** As a price that is "from" when they differ, and sold out when they all are. */
  offer: Offer;
  highest: Minor;
  /** One of them, if they all have the same price and measure. */
  measured?: Offer;
  /** One of them, if they have just one picture besides their parent's. */
  pictured?: Pick<Offer, 'id' | 'parentId'>;
}

export interface ProductFamily {
  parent: Offer;
  total: number;
  /** Empty if no attributes tell the variants apart, and then `named` stands in. */
  picker: PickerAxis[];
  named: OutlinedVariant[];
  /** What is chosen on the parent's page, as an address spells it. */
  choice: string;
  /** The variant that a complete choice on the parent's page comes to. */
  chosen?: OutlinedVariant;
  range: VariantRange;
  list: VariantList;
  layout: 'grid' | 'list';
  shows: VariantViewSetting;
  parameterRows: ParameterRow[];
}

const PAGE_SIZE = 24;
const MOST_NAMED = 12;

function describeRange(parent: Offer, variants: OutlinedVariant[], cheapest?: Offer): VariantRange {
  const [first] = variants;
  const isOnePrice = variants.every(({ amount }) => amount === first?.amount);
  const isOneMeasure = variants.every(
    ({ measure }) =>
      measure?.amount === first?.measure?.amount && measure?.unit === first?.measure?.unit,
  );
  const waits = variants.filter(({ isSoldOut }) => !isSoldOut).map(({ leadDays }) => leadDays);
  const withPicture = variants.filter(({ pictureFile }) => pictureFile !== parent.picture?.file);
  const [pictured, another] = indexBy(withPicture, ({ pictureFile }) => pictureFile).values();
  return {
    count: variants.length,
    offer: {
      ...parent,
      price: { ...(cheapest ?? parent).price, breaks: parent.price.breaks },
      hasPriceRange: cheapest ? !isOnePrice : parent.hasPriceRange,
      // The outline knows what is sold out, and not how much is left of the rest.
      stock: waits.length > 0 ? null : 0,
      leadDays: waits.length > 0 ? Math.min(...waits) : 0,
    },
    highest: Math.max(parent.price.amount, ...variants.map(({ amount }) => amount)),
    measured: isOnePrice && isOneMeasure ? cheapest : undefined,
    pictured: pictured && !another ? { id: pictured.id, parentId: parent.id } : undefined,
  };
}

/** `current` is the parent itself, or the variant whose page this is. */
export async function loadProductFamily(
  shop: Shop,
  viewer: Viewer,
  { parent, current }: { parent: Offer; current: Offer },
  { choice: asked = '', search = '', page: askedPage }: VariantQuery,
): Promise<ProductFamily> {
  const outline = await loadFamilyOutline(shop, viewer, parent.id);
  const { axes, variants } = outline;
  const own = variants.find(({ id }) => id === current.id);
  const choice = readChoice(axes, own ? '' : asked);
  const matching = matchChoice(variants, choice);
  const sold = matching.filter((variant) => !variant.isDiscontinued);
  const ranged = sold.length > 0 ? sold : matching;
  const lowest = Math.min(...ranged.map(({ amount }) => amount));
  const cheapest = ranged.find(({ amount }) => amount === lowest);

  const listable = matching.length > 0 ? matching : variants;
  const listed = search ? searchVariants(listable, search) : listable;
  const pageCount = Math.max(1, Math.ceil(listed.length / PAGE_SIZE));
  const ownPage = own ? Math.floor(listed.indexOf(own) / PAGE_SIZE) + 1 : 1;
  const page = Math.max(1, Math.min(askedPage ?? ownPage, pageCount));
  const onPage = listed.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE);

  const ids = [...onPage, cheapest].filter(isPresent).map(({ id }) => id);
  const offers = indexBy(await loadVisibleOffers(shop, viewer, ids), ({ id }) => id);
  const described = onPage.flatMap(({ id, traits, label, color }) => {
    const offer = offers.get(id);
    return offer ? { offer, traits, label, color } : [];
  });
  const view = await loadVariantView(shop, parent.id);
  return {
    parent,
    total: variants.length,
    picker: describePicker(outline, own?.place ?? choice),
    named: variants.filter((variant, index) => index < MOST_NAMED || variant === own),
    choice: writeChoice(axes, choice),
    chosen: isComplete(choice) ? matching[0] : undefined,
    range: describeRange(parent, ranged, cheapest && offers.get(cheapest.id)),
    list: {
      variants: described,
      search,
      page,
      pageCount,
      isSearchable: search !== '' || pageCount > 1,
    },
    layout: view.variant_view,
    shows: found(view.variant_view_setting),
    parameterRows: outline.parameterRows,
  };
}
