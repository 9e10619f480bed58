import {
  type Offer,
  type Viewer,
  listShelfIds,
  loadFindableOffers,
  loadVisibleOffers,
} from '../catalog';
import { type Banner, listBanners } from '../content';
import { type GuideCard, listGuides } from '../guides';
import { type Review, listReviews } from '../reviews';
import { taglineIn } from '../settings';
import type { Shop } from '../shop';
import { type CategoryTile, listCategoryTiles } from './home-categories';

export interface Home {
  name: string;
  tagline: string;
  banners: Banner[];
  categories: CategoryTile[];
  bestSellers: Offer[];
  /** Until something has sold, the first products must not be called best sellers. */
  hasSales: boolean;
  newProducts: Offer[];
  guides: GuideCard[];
  reviews: Review[];
  /** The products that those reviews are about. */
  reviewed: Offer[];
}

const BEST_SELLERS = 8;
const NEW_PRODUCTS = 4;
const GUIDES = 3;
const REVIEWS = 3;

async function loadShelves(
  shop: Shop,
  viewer: Viewer,
): Promise<Pick<Home, 'bestSellers' | 'newProducts'>> {
  const bestIds = (await listShelfIds(shop, viewer, 'najpredavanejsie')).slice(0, BEST_SELLERS);
  const newest = await listShelfIds(shop, viewer, 'najnovsie');
  const newIds = newest.filter((id) => !bestIds.includes(id)).slice(0, NEW_PRODUCTS);
  const offers = await loadVisibleOffers(shop, viewer, [...bestIds, ...newIds]);
  return {
    bestSellers: offers.filter((offer) => bestIds.includes(offer.id)),
    newProducts: offers.filter((offer) => newIds.includes(offer.id)),
  };
}

export async function loadHome(shop: Shop, viewer: Viewer): Promise<Home> {
  const sale: unknown = await shop
    .db('product_sales')
    .where('quantity', '>', 0)
    .first('product_id');
  const reviews = await listReviews(shop, 'all', { offset: 0, limit: REVIEWS });
  const reviewedIds = reviews.flatMap((review) => review.productId ?? []);
  return {
    name: shop.settings['shop.name'],
    tagline: taglineIn(shop.settings, viewer.language),
    banners: await listBanners(shop, viewer.language),
    categories: await listCategoryTiles(shop, viewer),
    ...(await loadShelves(shop, viewer)),
    hasSales: Boolean(sale),
    guides: (await listGuides(shop, viewer.language, { limit: GUIDES })).items,
    reviews,
    reviewed: await loadFindableOffers(shop, viewer, reviewedIds),
  };
}
