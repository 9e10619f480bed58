export * from './build';
export * from './carriers';
export * from './categories';
export * from './definitions';
export * from './freshness';
export * from './item-ids';
export { type OmittedProduct, listOmissions } from './omissions';
export * from './open-feed';
export * from './states';
