export * from './check-catalog';
export * from './export-products';
export * from './pictures';
export * from './plan-batch';
export * from './price-rules';
export * from './run';
export * from './spool';
export type * from './types';
