export * from './ledger';
export * from './problems';
export * from './refunds';
export * from './statements';
export type * from './types';
export * from './attempts';
export * from './gateway-demo';
export * from './gateway-refunds';
export * from './gateways';
