import type { Slice } from '../../common/lists';
import { sum } from '../../common/money';
import { selectRows } from '../../platform/database';
import { type Shop, remember } from '../shop';
import type { Review, ReviewSubject, ReviewSummary } from './types';

interface TallyRow {
  rating: number | null;
  source: string;
  recommends: boolean | null;
  count: number | string;
}

const RATINGS = [5, 4, 3, 2, 1];

const APPROVED = "status = 'approved'";
const ROOT = '(select coalesce(parent_id, id) from products where id = ?)';
const FAMILY = `select id from products where id = ${ROOT} or parent_id = ${ROOT}`;

/** A condition on `reviews`. A product, its parent and its variants share theirs. */
function approved(subject: ReviewSubject): { sql: string; bindings: number[] } {
  if (subject === 'all') return { sql: APPROVED, bindings: [] };
  if (subject === 'shop') return { sql: `${APPROVED} and product_id is null`, bindings: [] };
  // The family's few reviews are found first, so that a product's page never reads the others.
  return {
    sql: `id in (select id from reviews where ${APPROVED} and product_id in (${FAMILY}))`,
    bindings: [subject.productId, subject.productId],
  };
}

/** Approved reviews, newest first. */
export async function listReviews(
  shop: Shop,
  subject: ReviewSubject,
  { offset, limit }: Slice,
): Promise<Review[]> {
  const { sql, bindings } = approved(subject);
  return shop
    .db('reviews')
    .whereRaw(sql, bindings)
    .orderByRaw('created_at desc, id desc')
    .offset(offset)
    .limit(limit)
    .select(
      'id',
      'name',
      'text',
      'pros',
      'cons',
      'rating',
      'recommends',
      'avatar',
      'language',
      'source',
      'product_id as productId',
      'verified as isVerified',
      'created_at as createdAt',
    );
}

function countOf(rows: TallyRow[]): number {
  return sum(rows.map((row) => Number(row.count)));
}

function averageOf(rows: TallyRow[]): number {
  const rated = countOf(rows.filter((row) => row.rating !== null));
  const stars = sum(rows.map((row) => (row.rating ?? 0) * Number(row.count)));
  return rated > 0 ? Math.round((stars * 10) / rated) / 10 : 0;
}

async function readSummary(shop: Shop, subject: ReviewSubject): Promise<ReviewSummary> {
  const { sql, bindings } = approved(subject);
  const rows = await selectRows<TallyRow>(
    shop.db,
    `select rating, source, recommends, count(*) as count from reviews
    where ${sql} group by rating, source, recommends`,
    bindings,
  );
  const count = countOf(rows);
  const own = rows.filter((row) => !row.source);
  const answered = countOf(rows.filter((row) => row.recommends !== null));
  const recommending = countOf(rows.filter((row) => row.recommends));
  return {
    count,
    average: averageOf(rows),
    ...(own.length < rows.length && { own: { count: countOf(own), average: averageOf(own) } }),
    ratings: RATINGS.map((rating) => ({
      rating,
      count: countOf(rows.filter((row) => row.rating === rating)),
    })),
    recommendedPercent: answered > 0 ? Math.floor((recommending * 100) / answered) : null,
  };
}

export function summarizeReviews(shop: Shop, subject: ReviewSubject): Promise<ReviewSummary> {
  const read = (): Promise<ReviewSummary> => readSummary(shop, subject);
  if (typeof subject === 'object') return read();
  // A deleted product takes its reviews with it.
  return remember(shop, `reviews of ${subject}`, ['reviews', 'products'], read);
}

export function hasApprovedReviews(shop: Shop): Promise<boolean> {
  return remember(shop, 'has reviews', ['reviews', 'products'], async () =>
    Boolean(await shop.db('reviews').whereRaw(APPROVED).first('id')),
  );
}

export const REVIEW_PAGE_SIZE = 10;

/** The summary with one page of reviews, counted from 1. */
export async function loadReviewPage(
  shop: Shop,
  subject: ReviewSubject,
  page = 1,
): Promise<{ summary: ReviewSummary; reviews: Review[] }> {
  const summary = await summarizeReviews(shop, subject);
  const slice = { offset: (page - 1) * REVIEW_PAGE_SIZE, limit: REVIEW_PAGE_SIZE };
  const reviews = slice.offset < summary.count ? await listReviews(shop, subject, slice) : [];
  return { summary, reviews };
}
