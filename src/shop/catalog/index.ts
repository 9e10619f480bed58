export * from './category-tree';
export * from './offers';
export * from './prices';
export * from './save-attribute';
export * from './save-category';
export * from './stock';
export type * from './types';
export * from './viewer';
export * from './write-product';
