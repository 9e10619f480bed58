import { createElement } from 'react';
import { z } from 'zod';
import { ReviewsPage } from '../../../views/reviews/ReviewsPage';
import { reviewsPath } from '../../../views/reviews/paths';
import { toIsoTime } from '../../common/dates';
import { id, optional, parseFields, parseId } from '../../common/fields';
import type { FormValues } from '../../common/forms';
import { imagePath } from '../../common/images';
import { isPresent } from '../../common/lists';
import { found, notFound } from '../../common/refusal';
import { loadFindableOffers, requireVisibleOffer } from '../../shop/catalog';
import {
  REVIEW_PAGE_SIZE,
  type Review,
  type ReviewSubject,
  listReviews,
  loadReviewPage,
} from '../../shop/reviews';
import { limitUpTo } from '../core/call-fields';
import { fragment, wantsFragment } from '../core/render';
import { type Reply, json } from '../core/reply';
import { type CallReply, CACHED, type Route, get, getOrPost } from '../core/route';
import type { Visit } from '../core/visit';
import { page } from '../layout/page';
import type { ReviewJson } from './answers';

const MOST_REVIEWS = 100;

const REVIEW_QUERY = z.object({
  product_id: optional(id()),
  _limit: limitUpTo(MOST_REVIEWS),
  _offset: optional(id()),
});

/** A number from the query; anything else there is a 404. */
function numberInQuery({ query }: Visit, name: string): number | undefined {
  const value = query[name];
  if (value === undefined) return undefined;
  return found(typeof value === 'string' ? parseId(value) : undefined);
}

async function showReviews(visit: Visit): Promise<Reply> {
  const { shop, viewer, t } = visit;
  const productId = numberInQuery(visit, 'produkt');
  const number = numberInQuery(visit, 'strana') ?? 1;
  if (number < 1) throw notFound();
  const product =
    productId === undefined ? undefined : await requireVisibleOffer(shop, viewer, productId);
  const subject = product ? { productId: product.id } : 'all';
  const { summary, reviews } = await loadReviewPage(shop, subject, number);
  if (number > 1 && reviews.length === 0) throw notFound();

  const reviewedIds = product ? [] : reviews.map((review) => review.productId).filter(isPresent);
  const products = await loadFindableOffers(shop, viewer, reviewedIds);
  const title = product ? t('reviews.titleOf', { name: product.name }) : t('reviews.pageTitle');
  const pageCount = Math.ceil(summary.count / REVIEW_PAGE_SIZE);
  const props = { title, product, products, summary, reviews, page: number, pageCount };
  if (wantsFragment(visit)) return fragment(visit, createElement(ReviewsPage, props));
  return page(visit, ReviewsPage, props, {
    title,
    description: t('reviews.description', { name: shop.settings['shop.name'] }),
    path: reviewsPath(productId, number),
    noIndex: product !== undefined,
  });
}

function reviewJson(review: Review): ReviewJson {
  const { id, name, text, pros, cons, rating, recommends, language } = review;
  return {
    ...{ id, name, text, pros, cons, rating, recommends, language },
    avatar: review.avatar && imagePath(review.avatar.file, 96),
    product_id: review.productId,
    verified: review.isVerified,
    source: review.source,
    created_at: toIsoTime(review.createdAt),
  };
}

/** A `product_id` of 0 asks for the reviews of the shop itself. */
function subjectOf(productId: number | undefined): ReviewSubject {
  if (productId === undefined) return 'all';
  return productId === 0 ? 'shop' : { productId };
}

async function answerReviews(
  { shop }: Visit,
  fields: FormValues,
): Promise<CallReply<'GET /api/review'>> {
  const query = parseFields(REVIEW_QUERY, fields);
  const reviews = await listReviews(shop, subjectOf(query.product_id), {
    offset: query._offset ?? 0,
    limit: query._limit ?? REVIEW_PAGE_SIZE,
  });
  return json(Object.fromEntries(reviews.map((review) => [review.id, reviewJson(review)])));
}

export const reviewsRoutes: Route[] = [
  get('/recenzie', CACHED, showReviews),
  ...getOrPost('/api/review', { ...CACHED, input: REVIEW_QUERY }, answerReviews),
];
