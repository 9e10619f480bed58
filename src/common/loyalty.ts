/** What the server and the browser both know about points and coupons. */

export const LOYALTY_PATHS = {
  points: '/moje/body',
  coupons: '/moje/kupony',
  claim: '/moje/body/vyhody',
} as const;

export const HISTORY_FIELDS = { page: 'strana', size: 'pocet' } as const;
export const HISTORY_SIZES = [10, 20, 50] as const;

export type PointEntryKind =
  'purchase' | 'point_item' | 'manual' | 'registration' | 'referral' | 'expiration';

/** A guide or a coupon offer with a price of its own is a point item, numbered in its own range. */
const ITEM_RANGES = { guide: 100_000_000, offer: 200_000_000 } as const;

export function guideItemId(guideId: number): number {
  return ITEM_RANGES.guide + guideId;
}

export function offerItemId(offerId: number): number {
  return ITEM_RANGES.offer + offerId;
}

export function couponAnchor(voucherId: number): string {
  return `voucher:${voucherId}`;
}
