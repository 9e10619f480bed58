import type { Instant } from '../../common/dates';
import type { Picture } from '../../common/images';
import type { Language } from '../../common/markets';

export type ReviewStatus = 'pending' | 'approved' | 'rejected';

/** What anyone may read of an approved review. */
export interface Review {
  id: number;
  /** Null when it is about the whole shop. */
  productId: number | null;
  name: string;
  text: string;
  /** One point a line. */
  pros: string;
  cons: string;
  /** Whole stars, 1 to 5. Only an imported review can have none. */
  rating: number | null;
  recommends: boolean | null;
  avatar: Picture | null;
  language: Language;
  /** The shop has matched it to an order. */
  isVerified: boolean;
  /** Where an imported review was written; empty for the shop's own. */
  source: string;
  createdAt: Instant;
}

export interface ReviewDraft extends Partial<Omit<Review, 'source'>> {
  name: string;
  rating: number;
  accountId?: number | null;
  orderId?: number | null;
  /** A new review is `pending` unless this says otherwise. */
  status?: ReviewStatus;
}

export interface ReviewSummary {
  count: number;
  /** To one decimal; 0 without reviews. */
  average: number;
  /** From five stars down to one. */
  ratings: { rating: number; count: number }[];
  /** Of those who answered the question; null when nobody has. */
  recommendedPercent: number | null;
  /** Of those written in this shop. Given only when others are imported. */
  own?: { count: number; average: number };
}

/** A product with its variants, the shop itself, or both. */
export type ReviewSubject = { productId: number } | 'shop' | 'all';
