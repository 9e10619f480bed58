export * from './feeds';
export * from './known-lines';
export * from './lines';
export * from './payouts';
export * from './receipts';
export * from './suggestions';
export type * from './types';
