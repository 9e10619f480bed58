export * from './carts';
export * from './change-choices';
export * from './change-items';
export * from './notices';
export * from './quote';
export * from './removal';
export * from './review';
export type * from './types';
