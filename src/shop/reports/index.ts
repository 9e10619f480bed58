export { type BreakdownRow, pageBreakdown, readBreakdown } from './breakdown';
export { findWrongDays, reportsCopyJob } from './days';
export { hasOldOrders } from './old-sales';
export { type Reconciliation, reconcileMonth } from './reconcile';
export { type SalesReport, reportSales } from './sales';
export { type Scope, type Timeline, readTimelines, readTotal } from './timeline';
