export * from './list-reviews';
export * from './save-review';
export type * from './types';
export * from './admin-reviews';
export * from './invitations';
export * from './write-review';
