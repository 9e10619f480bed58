export type * from './types';
export * from './write-pdf';
