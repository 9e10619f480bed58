export * from './carts';
export * from './change-choices';
export * from './change-items';
export * from './quote';
export * from './review';
export type * from './types';
