export type * from './types';
export * from './write-pdf';
export * from './packing-slips';
