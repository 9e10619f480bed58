import { MINUTE } from '../../common/dates';
import { indexBy, isPresent, unique } from '../../common/lists';
import { BY_THE_PIECE, isMeasure, quantityRuleOf } from '../../common/measures';
import { addQuantities, timesWithin } from '../../common/quantities';
import type { Shop } from '../shop';
import { type Supply, withBackorders } from './backorders';
import { NO_SUPPLY, stillSold } from './discontinued';
import { loadOfferOptions } from './offer-options';
import { withDeals } from './deals';
import {
  type OfferRow,
  type OfferRows,
  type PartRow,
  type StockedRow,
  readOfferRows,
  readProducts,
} from './offer-rows';
import { type ListedViewer, withPriceList } from './price-lists';
import { type PricedMember, priceFamily } from './prices';
import { translateRibbon } from './ribbons';
import type { Offer, Price, Viewer } from './types';

const NO_PRICE: Price = {
  amount: 0,
  prior: null,
  priorNet: null,
  euros: 0,
  net: null,
  isRetailFallback: false,
  isOwn: false,
  isWholesale: false,
  breaks: [],
};

/** Goods that are made or bought in to order never run out, whatever stock figure they have. */
function sellableStock(row: StockedRow): number | null {
  if (row.manufactured || row.availability === 'backorder' || row.stock === null) return null;
  return Math.max(0, row.stock);
}

type SuppliedRow = StockedRow & Pick<OfferRow, 'id' | 'type'>;

function stockUseOf(row: SuppliedRow, parts: PartRow[]): Offer['stockUse'] {
  if (row.type === 'attachment' || row.manufactured) return [];
  if (parts.length === 0) {
    const available = sellableStock(row);
    return available === null ? [] : [{ id: row.id, quantity: 1, available }];
  }
  return parts.flatMap((part) => {
    const available = sellableStock(part);
    return available === null ? [] : [{ id: part.part_id, quantity: part.quantity, available }];
  });
}

/** A remnant below the least quantity cannot be bought, so it counts as none. */
function stockFrom(row: StockedRow, stockUse: Offer['stockUse']): number | null {
  if (stockUse.length === 0) return null;
  const { unit, least } = quantityRuleOf(row);
  const stocks = stockUse.map(({ available, quantity }) =>
    isMeasure(unit) ? available : timesWithin(available, quantity),
  );
  const stock = Math.min(...stocks);
  return stock < least ? 0 : stock;
}

/** How much of a product without variants can be sold, and how soon. */
export function ownSupply(row: SuppliedRow, parts: PartRow[] = []): Supply {
  const stockUse = stockUseOf(row, parts);
  const leadDays = Math.max(row.lead_days, ...parts.map((part) => part.lead_days));
  return withBackorders({ stock: stockFrom(row, stockUse), stockUse, leadDays }, row, parts);
}

/** A sold-out variant promises nothing, so the soonest of the others sets the wait. */
function supplyOfVariants(variants: Omit<SuppliedRow, 'type'>[]): Supply {
  const supplies = variants.map((variant) => ownSupply({ ...variant, type: 'variant' }));
  const waits = supplies.filter((each) => each.stock !== 0).map((each) => each.leadDays);
  const total = (figures: (number | null)[]): number | null =>
    figures.includes(null) ? null : addQuantities(...figures.filter(isPresent));
  return {
    stock: total(supplies.map((each) => each.stock)),
    onHand: total(supplies.map((each) => each.onHand)),
    stockUse: [],
    backorderUse: [],
    leadDays: waits.length > 0 ? Math.min(...waits) : 0,
  };
}

/** A seller's goods count as made to order until the staff set a stock. */
function isUnstockedOfSeller(row: OfferRow): boolean {
  return row.seller_id !== null && row.stock === null && row.type !== 'attachment';
}

function toOffer(
  shop: Shop,
  viewer: ListedViewer,
  row: OfferRow,
  rows: OfferRows,
  options: Offer['options'],
): Offer {
  const hasVariants = rows.variants.has(row.id);
  const variants = rows.variants.get(row.id)?.filter((variant) => variant.visible) ?? [];
  const parts = rows.parts.get(row.id) ?? [];
  const isGiftCard = row.is_gift_card && row.type === 'attachment';
  const { members, isDiscontinued } = stillSold<StockedRow & PricedMember>(
    hasVariants ? variants : [row],
    [row.availability, row.parent_availability],
  );
  const { priced, lowest } = priceFamily(shop, viewer, members, rows.prices);
  const sold = row.type === 'attachment' ? BY_THE_PIECE : quantityRuleOf(row);
  const isShown = row.visible && row.parent_visible !== false;
  const isVisible = isShown && lowest !== undefined && !row.has_sellers_part;
  const supplied = hasVariants
    ? supplyOfVariants(priced.map(({ member }) => member))
    : ownSupply(row, parts);
  const supply = isDiscontinued ? NO_SUPPLY : supplied;
  // No spread here: it is slow, and a list builds many offers.
  return {
    id: row.id,
    parentId: row.parent_id,
    type: row.type,
    code: row.code,
    ean: row.ean,
    name: row.name,
    slug: row.slug,
    categoryId: row.category_id ?? row.parent_category_id,
    isVisible,
    isUnlisted: row.parent_unlisted ?? row.unlisted,
    isDiscontinued,
    variantCount: variants.length,
    isPurchasable: isVisible && !hasVariants && !isDiscontinued,
    picture: row.file ? { file: row.file, width: row.width, height: row.height } : null,
    ribbons:
      rows.ribbons.get(row.id)?.map(({ value }) => translateRibbon(value, viewer.language)) ?? [],
    price: lowest ?? NO_PRICE,
    hasPriceRange: priced.some(({ price }) => price.amount !== lowest?.amount),
    stock: supply.stock,
    stockUse: supply.stockUse,
    leadDays: supply.leadDays,
    onHand: supply.onHand,
    backorderUse: supply.backorderUse,
    parts: parts.map((part) => ({ id: part.part_id, quantity: part.quantity })),
    sold,
    // A limit below the least quantity would leave nothing to buy.
    cartLimit: row.cart_limit && Math.max(row.cart_limit, sold.least),
    isManufactured: row.manufactured || isUnstockedOfSeller(row),
    vatClass: isGiftCard ? 'zero' : row.vat_class,
    weightGrams: row.weight_grams ?? (row.sold_by === 'kg' ? 1000 : null),
    measure: row.unit && row.unit_amount ? { unit: row.unit, amount: row.unit_amount } : null,
    isNoWithdrawal: row.no_withdrawal,
    attachmentId: row.attachment_id,
    isGiftCard,
    sellerId: row.seller_id,
    options,
  };
}

async function readOffers(shop: Shop, viewer: Viewer, products: OfferRow[]): Promise<Offer[]> {
  if (products.length === 0) return [];
  const rows = await readOfferRows(shop, products);
  const listed = await withPriceList(shop, viewer);
  const options = await loadOfferOptions(shop, listed, products);
  return products.map((row) => toOffer(shop, listed, row, rows, options.get(row.id) ?? []));
}

/** Its price and stock follow from all its variants, so it is kept just as long as a page is. */
async function recallLargeFamily(shop: Shop, viewer: Viewer, parent: OfferRow): Promise<Offer[]> {
  const { pages, stock } = shop.versions;
  const { offers, stockRead } = await shop.memory.recall({
    key: `large offer ${parent.id} ${JSON.stringify(viewer)}`,
    version: [pages, stock, Math.floor(shop.clock.now() / MINUTE)].join(),
    async load() {
      const stockRead = new Set<number>();
      return { offers: await readOffers({ ...shop, stockRead }, viewer, [parent]), stockRead };
    },
    weigh: ({ stockRead }) => stockRead.size,
  });
  if (shop.stockRead) for (const id of stockRead) shop.stockRead.add(id);
  return offers;
}

/** In the order of the ids. Unknown ids are left out; hidden products are not. */
export async function loadOffers(shop: Shop, viewer: Viewer, ids: number[]): Promise<Offer[]> {
  if (ids.length === 0) return [];
  const products = await readProducts(shop, viewer.language, unique(ids));
  const large = shop.db.isTransaction ? [] : products.filter((row) => row.a_late_variant !== null);
  const others = products.filter((row) => !large.includes(row));
  const offers = await readOffers(shop, viewer, others);
  for (const parent of large) offers.push(...(await recallLargeFamily(shop, viewer, parent)));
  const byId = indexBy(offers, (offer) => offer.id);
  return withDeals(shop, viewer.language, ids.map((id) => byId.get(id)).filter(isPresent));
}

/** What a shopper may see of these products. */
export async function loadVisibleOffers(
  shop: Shop,
  viewer: Viewer,
  ids: number[],
): Promise<Offer[]> {
  return (await loadOffers(shop, viewer, ids)).filter((offer) => offer.isVisible);
}

/** What the shop may point a shopper to among these products. */
export async function loadFindableOffers(
  shop: Shop,
  viewer: Viewer,
  ids: number[],
): Promise<Offer[]> {
  return (await loadVisibleOffers(shop, viewer, ids)).filter((offer) => !offer.isUnlisted);
}
