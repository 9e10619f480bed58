import { isBackordered } from '../../common/availability';
import { hasOwnCode } from '../../common/own-code';
import { dayOf } from '../../common/dates';
import { imagePath } from '../../common/images';
import { leastSurcharge, withLeastSurcharge } from '../../common/least-price';
import { LANGUAGES } from '../../common/markets';
import { UNIT_CODES, isByThePiece } from '../../common/measures';
import { toMajor } from '../../common/money';
import { productPath } from '../../common/paths';
import { shorten } from '../../common/text';
import { htmlToText } from '../../platform/html';
import { type Offer, type ProductDetail, hasPriceList } from '../../shop/catalog';
import type { Review, ReviewSummary } from '../../shop/reviews';
import type { Crumb } from '../../ui/Breadcrumb';
import type { Visit } from '../core/visit';
import { breadcrumbData } from '../layout/breadcrumb-data';
import type { PageOptions } from '../layout/page';

interface Described {
  product: ProductDetail;
  crumbs: Crumb[];
  summary: ReviewSummary;
  reviews: Review[];
}

const DATA_DESCRIPTION_LENGTH = 500;
const REVIEWS_IN_DATA = 3;

function addressOf(visit: Visit, path: string): string {
  return visit.shop.env.baseUrl + visit.href(path);
}

function availabilityName(offer: Offer): string {
  if (offer.isDiscontinued) return 'Discontinued';
  if (offer.stock === 0) return 'OutOfStock';
  if (isBackordered(offer)) return 'BackOrder';
  return offer.isManufactured ? 'MadeToOrder' : 'InStock';
}

/** Says what the price is for, and how little can be bought. */
function measureData({ viewer }: Visit, { sold, price }: Offer): object {
  if (isByThePiece(sold)) return {};
  const quantity = { '@type': 'QuantitativeValue', unitCode: UNIT_CODES[sold.unit] };
  return {
    eligibleQuantity: { ...quantity, minValue: sold.least },
    priceSpecification: {
      '@type': 'UnitPriceSpecification',
      price: toMajor(price.amount),
      priceCurrency: viewer.currency,
      referenceQuantity: { ...quantity, value: 1 },
    },
  };
}

function offersData(visit: Visit, { offer, family }: ProductDetail): object {
  const least = leastSurcharge(offer.options);
  const common = {
    url: addressOf(visit, productPath(offer)),
    priceCurrency: visit.viewer.currency,
    availability: `https://schema.org/${availabilityName(offer)}`,
    ...measureData(visit, withLeastSurcharge(offer)),
  };
  if (offer.variantCount === 0 || !family)
    return { '@type': 'Offer', price: toMajor(offer.price.amount + least), ...common };
  return {
    '@type': 'AggregateOffer',
    lowPrice: toMajor(family.range.offer.price.amount + least),
    highPrice: toMajor(family.range.highest + least),
    offerCount: family.range.count,
    ...common,
  };
}

/** Google forbids marking up reviews that were gathered on other sites. */
function ratingData(described: Described): object {
  const summary = described.summary.own ?? described.summary;
  const reviews = described.reviews.filter((review) => !review.source);
  if (summary.count === 0) return {};
  return {
    aggregateRating: {
      '@type': 'AggregateRating',
      ratingValue: summary.average,
      reviewCount: summary.count,
    },
    review: reviews.slice(0, REVIEWS_IN_DATA).map((review) => ({
      '@type': 'Review',
      author: { '@type': 'Person', name: review.name },
      datePublished: dayOf(review.createdAt),
      reviewBody: review.text || undefined,
      reviewRating: { '@type': 'Rating', ratingValue: review.rating },
    })),
  };
}

function productData(visit: Visit, described: Described, text: string): object {
  const { offer, pictures, manufacturer } = described.product;
  return {
    '@type': 'Product',
    name: offer.name,
    description: shorten(text, DATA_DESCRIPTION_LENGTH) || undefined,
    image: pictures.map(({ file }) => visit.shop.env.baseUrl + imagePath(file, 1280)),
    sku: hasOwnCode(offer) ? offer.code : undefined,
    gtin: /^(\d{8}|\d{12,14})$/.test(offer.ean) ? offer.ean : undefined,
    brand: manufacturer.name ? { '@type': 'Brand', name: manufacturer.name } : undefined,
    // Browsers and their extensions pass this on, and a group's price is not public.
    offers: hasPriceList(visit.viewer) ? undefined : offersData(visit, described.product),
    ...ratingData(described),
  };
}

export function productMeta(visit: Visit, described: Described): PageOptions {
  const { offer, slugs, pictures, description, shortDescription, seo } = described.product;
  const text = htmlToText(description) || shortDescription;
  const alternates = LANGUAGES.map((language): [string, string] => [
    language,
    productPath({ id: offer.id, slug: slugs[language] ?? slugs.sk ?? offer.slug }),
  ]);
  return {
    title: offer.name,
    wholeTitle: seo.title,
    description: seo.description || offer.name,
    path: productPath(offer),
    alternates: Object.fromEntries(alternates),
    picture: pictures[0],
    noIndex: offer.isUnlisted,
    openGraphType: 'product',
    structuredData: [productData(visit, described, text), breadcrumbData(visit, described.crumbs)],
  };
}
