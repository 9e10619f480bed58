import type { Shop } from '../shop';
import type { Offer } from './types';

/** Those of the offers that are a gift card, a coupon, or a set with one. Nothing discounts them. */
export async function findCouponIds({ db }: Shop, offers: Offer[]): Promise<Set<number>> {
  const idsOf = ({ id, type, parts }: Offer): number[] =>
    type === 'attachment' ? [id] : parts.map((part) => part.id);
  const candidates = offers.flatMap(idsOf);
  if (candidates.length === 0) return new Set();
  const coupons = await db('coupon_offers').whereIn('product_id', candidates).pluck('product_id');
  const holding = offers.filter(
    (offer) => offer.isGiftCard || idsOf(offer).some((id) => coupons.includes(id)),
  );
  return new Set(holding.map((offer) => offer.id));
}
