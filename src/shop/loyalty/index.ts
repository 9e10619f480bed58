export * from './balances';
export * from './claims';
export * from './coupon-offers';
export * from './coupons';
export { grantRegistrationPoints, referralCodeOf } from './earning';
export * from './items';
export { deletePointItem, listAllPointItems, savePointItem } from './save-item';
export * from './settle-order';
export type * from './types';
