import { isBackordered } from '../../common/availability';
import { dayOf } from '../../common/dates';
import { imagePath } from '../../common/images';
import { withLeastSurcharge } from '../../common/least-price';
import { unique } from '../../common/lists';
import { localPath } from '../../common/markets';
import { productPath } from '../../common/paths';
import type { FeedDelivery, FeedItem } from '../../formats/feeds';
import { htmlToText } from '../../platform/html';
import { type Offer, type ProductSheet, loadOffers, loadProductSheets, viewerOf } from '../catalog';
import { chargedVatRate, taxOf } from '../pricing';
import { promiseSendDay } from '../shipping';
import type { Shop } from '../shop';
import { loadMappedCategories, siteCategoryOf } from './categories';
import { type Feed, type OmissionReason, SMALL_PICTURE } from './definitions';
import { createDeliveryQuotes } from './deliveries';
import { loadFeedItemIds } from './item-ids';
import { asPortion } from './portions';

export interface FeedBatch {
  items: FeedItem[];
  /** By product id. */
  omissions: Map<number, OmissionReason>;
}

const IMAGE_WIDTH = 1280;

/** Google requires this many pixels each way from 31 January 2027. */
const LEAST_GOOGLE_PIXELS = 500;

/** Judged as the feed links it: a wide picture loses height when it is scaled down. */
function hasSmallPicture({ site }: Feed, { picture }: Offer): boolean {
  if (site !== 'google' || !picture) return false;
  const { width, height } = picture;
  return Math.min(width, height * Math.min(1, IMAGE_WIDTH / width)) < LEAST_GOOGLE_PIXELS;
}

/** Google shows sold-out goods as such; the others list only what can be bought. */
function findOmission({ site }: Feed, offer: Offer, item: FeedItem): OmissionReason | undefined {
  const isHeureka = site === 'heureka_sk' || site === 'heureka_cz';
  if (item.price === 0) return 'noPrice';
  if (offer.isDiscontinued) return 'discontinued';
  if (!offer.isPurchasable) return 'hidden';
  if (offer.isUnlisted) return 'unlisted';
  if (offer.stock === 0 && site !== 'google') return 'soldOut';
  if (!offer.picture) return 'noPicture';
  if (!isHeureka && !item.description) return 'noDescription';
  if (isHeureka && item.categoryPath.length === 0) return 'noCategory';
  return undefined;
}

/** Gives a reader of the feed's items. Prices and stock come from the storefront's own offers. */
export async function createItemReader(
  shop: Shop,
  feed: Feed,
): Promise<(productIds: number[]) => Promise<FeedBatch>> {
  const { settings, env } = shop;
  const viewer = viewerOf(feed.language);
  const categories = await loadMappedCategories(shop, feed.language);
  const quoteDeliveries = await createDeliveryQuotes(shop, feed);
  const tax = taxOf(settings, { deliveryCountry: viewer.country, day: dayOf(shop.clock.now()) });

  function toItem(
    offer: Offer,
    ids: Map<number, string>,
    sheet: ProductSheet | undefined,
    deliveries: FeedDelivery[] = [],
  ): FeedItem {
    const category = offer.categoryId === null ? undefined : categories.get(offer.categoryId);
    return {
      id: ids.get(offer.id) ?? String(offer.id),
      groupId: offer.parentId === null ? undefined : ids.get(offer.parentId),
      name: offer.name,
      description: htmlToText(sheet?.description ?? ''),
      url: env.baseUrl + localPath(feed.language, productPath(offer)),
      images: sheet?.pictureFiles.map((file) => env.baseUrl + imagePath(file, IMAGE_WIDTH)) ?? [],
      price: offer.price.amount,
      priorPrice: offer.price.prior,
      vatRate: tax.regime === 'none' ? null : chargedVatRate(settings, tax, offer.vatClass),
      categoryPath: category?.path ?? [],
      siteCategory: category && siteCategoryOf(category, feed.site),
      ean: offer.ean,
      manufacturer: sheet?.manufacturer ?? '',
      parameters: sheet?.parameters ?? [],
      stock: offer.onHand,
      backorderedUntil: isBackordered(offer)
        ? promiseSendDay(settings, shop.clock.now(), offer.leadDays)
        : undefined,
      leadDays: offer.leadDays,
      isDownload: offer.type === 'attachment',
      weightGrams: offer.weightGrams,
      measure: offer.measure,
      deliveries,
    };
  }

  return async (productIds) => {
    const offers = await loadOffers(shop, viewer, productIds);
    const withParents = unique(offers.flatMap(({ id, parentId }) => [id, parentId ?? id]));
    const ids = await loadFeedItemIds(shop, feed.site, withParents);
    const sheets = feed.isAvailability
      ? undefined
      : await loadProductSheets(shop, feed.language, offers);
    const batch: FeedBatch = { items: [], omissions: new Map() };
    for (const offer of offers.map((each) => asPortion(withLeastSurcharge(each), feed.language))) {
      const deliveries = await quoteDeliveries(offer);
      const item = toItem(offer, ids, sheets?.get(offer.id), deliveries);
      const reason = findOmission(feed, offer, item) ?? (deliveries ? undefined : 'noDelivery');
      if (reason) batch.omissions.set(offer.id, reason);
      else batch.items.push(item);
      if (!reason && hasSmallPicture(feed, offer)) batch.omissions.set(offer.id, SMALL_PICTURE);
    }
    return batch;
  };
}
