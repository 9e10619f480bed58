export * from './save-review';
export type * from './types';
