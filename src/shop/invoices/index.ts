export * from './find-invoices';
export type * from './types';
export * from './compose';
export * from './exchange-rates';
export * from './issue';
export * from './admin-list';
export * from './admin-series';
export { formatNumber } from './numbering';
export { type WaitingDocuments, hasWaitingDocuments, listWaitingDocuments } from './waiting';
