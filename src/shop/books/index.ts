export * from './balances';
export * from './catalog-copies';
export type { Disagreement } from './findings';
export * from './numbers';
export * from './orders';
export * from './results';
