export * from './accounts';
export type * from './types';
