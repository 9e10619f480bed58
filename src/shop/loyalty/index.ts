export { adjustPointsOnce, findLastEntryId } from './adjust-points';
export { adjustPoints, listPointHistory, loadPointStanding, pointsExpireJob } from './balances';
export { benefitDescriber } from './benefits';
export { listSpentPieces } from './bought-coupons';
export { claimPointItem } from './claims';
export {
  deleteCouponOffer,
  findCouponOffer,
  listAllCouponOffers,
  listCouponOffers,
  saveCouponOffer,
} from './coupon-offers';
export {
  activateCoupon,
  findCouponsByCode,
  listCoupons,
  listGuestCoupons,
  loadCoupon,
} from './coupons';
export { grantRegistrationPoints, referralCodeOf } from './earning';
export { readImportedPoints, settleImportedPoints } from './imported-points';
export { listPointItems } from './items';
export {
  type ListedCouponOffer,
  type ListedPointItem,
  listPointTargets,
  pageCouponOffers,
  pagePointEntries,
  pagePointItems,
} from './list-rewards';
export { deletePointItem, listAllPointItems, savePointItem } from './save-item';
export { settleOrderPoints } from './settle-order';
export type {
  Benefit,
  Claim,
  Coupon,
  CouponOffer,
  CouponOfferDraft,
  CouponState,
  OfferedItem,
  PointEntry,
  PointItem,
  PointStanding,
  VoucherTerms,
} from './types';
