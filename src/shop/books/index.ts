export * from './balances';
export type { Disagreement } from './findings';
export * from './numbers';
export * from './orders';
export * from './results';
