export { type BreakdownRow, pageBreakdown, readBreakdown } from './breakdown';
export { findWrongDays, reportsCopyJob } from './days';
export { type Reconciliation, reconcileMonth } from './reconcile';
export { type SalesReport, reportSales } from './sales';
export { type Scope, type Timeline, readTimelines, readTotal } from './timeline';
