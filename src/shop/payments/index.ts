export * from './ledger';
export * from './problems';
export * from './refunds';
export * from './statements';
export type * from './types';
