/** Which products are sold three for two. `pricing/three-for-two.ts` works out the saving. */
import { type Day, dayOf } from '../../common/dates';
import { groupBy } from '../../common/lists';
import { DEFAULT_LANGUAGE, type Language } from '../../common/markets';
import { isMeasure } from '../../common/measures';
import { thisHour } from '../../platform/page-clock';
import { translator } from '../../platform/translations';
import { type Shop, remember } from '../shop';
import { categoryTrail, loadCategoryTree } from './category-tree';
import { findCouponIds } from './coupon-products';
import type { Offer } from './types';

const MOST_NAMED_CATEGORIES = 4;

/** What a deal covers. An order keeps a copy, for pricing a correction. */
export interface DealTerms {
  id: number;
  category_ids: number[];
  product_ids: number[];
}

export interface Deal extends DealTerms {
  /** Only the staff see it. */
  name: string;
  active: boolean;
  /** Both days are included. */
  starts_on: Day | null;
  ends_on: Day | null;
}

export type DealState = 'off' | 'planned' | 'running' | 'ended';

export function dealState(deal: Deal, today: Day): DealState {
  if (!deal.active) return 'off';
  if (today < (deal.starts_on ?? today)) return 'planned';
  return today > (deal.ends_on ?? today) ? 'ended' : 'running';
}

/** The oldest first. */
export async function listRunningDeals(shop: Shop): Promise<Deal[]> {
  const deals = await remember(shop, 'deals', ['promotions'], async () =>
    shop.db('deals').where({ active: true }).orderBy('id').select(),
  );
  if (deals.length === 0) return deals;
  const today = dayOf(thisHour(shop.clock));
  return deals.filter((deal) => dealState(deal, today) === 'running');
}

/** Only the shop's own pieces can be free: a seller would pay for the gift. */
export async function keepFitForDeals(shop: Shop, offers: Offer[]): Promise<Offer[]> {
  const own = offers.filter((offer) => offer.sellerId === null && !isMeasure(offer.sold.unit));
  const coupons = await findCouponIds(shop, own);
  return own.filter((offer) => !coupons.has(offer.id));
}

function familyIdsOf({ id, parentId }: Offer): number[] {
  return parentId ? [id, parentId] : [id];
}

/** Gives a product's categories, with those above them. */
async function loadPlacements(shop: Shop, offers: Offer[]): Promise<(id: number) => number[]> {
  const tree = await loadCategoryTree(shop, DEFAULT_LANGUAGE);
  const ids = new Set(offers.flatMap(familyIdsOf));
  const rows = await shop
    .db('product_categories')
    .whereIn('product_id', [...ids])
    .select();
  const byProduct = groupBy(rows, (row) => row.product_id);
  return (productId) =>
    (byProduct.get(productId) ?? []).flatMap((row) =>
      categoryTrail(tree, row.category_id).map(({ id }) => id),
    );
}

/** By product id. A product that several deals cover belongs to the first. */
export async function matchDeals<Terms extends DealTerms>(
  shop: Shop,
  deals: Terms[],
  offers: Offer[],
): Promise<Map<number, Terms>> {
  const hasCategories = deals.some((deal) => deal.category_ids.length > 0);
  const categoriesOf = hasCategories ? await loadPlacements(shop, offers) : undefined;
  const covers = ({ product_ids, category_ids }: Terms, id: number): boolean | undefined =>
    product_ids.includes(id) || categoriesOf?.(id).some((each) => category_ids.includes(each));
  const dealOf = (offer: Offer): Terms | undefined =>
    deals.find((deal) => familyIdsOf(offer).some((id) => covers(deal, id)));
  const matches = new Map<number, Terms>();
  for (const offer of await keepFitForDeals(shop, offers.filter(dealOf))) {
    const deal = dealOf(offer);
    if (deal) matches.set(offer.id, deal);
  }
  return matches;
}

/** The offers with their running deal and its badge. While none runs, it asks the database nothing. */
export async function withDeals(shop: Shop, language: Language, offers: Offer[]): Promise<Offer[]> {
  const running = await listRunningDeals(shop);
  if (running.length === 0) return offers;
  const matches = await matchDeals(shop, running, offers);
  const tree = await loadCategoryTree(shop, language);
  const badge = translator(language)('catalog.deal.badge');
  return offers.map((offer) => {
    const deal = matches.get(offer.id);
    if (!deal || offer.isDiscontinued) return offer;
    const categories = deal.category_ids
      .flatMap((id) => tree.byId.get(id) ?? [])
      .filter((category) => category.isVisible)
      .slice(0, MOST_NAMED_CATEGORIES)
      .map(({ name, slug }) => ({ name, slug }));
    return {
      ...offer,
      ribbons: [badge, ...offer.ribbons.filter((ribbon) => ribbon !== badge)],
      deal: { id: deal.id, endsOn: deal.ends_on, categories },
    };
  });
}
