export * from './find-invoices';
export type * from './types';
