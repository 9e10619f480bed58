export { currenciesPaidTo, noteCoverage } from './coverage';
export { type BankFeed, listFeeds } from './feeds';
export { readFioPeriod } from './fio-period';
export {
  type ListedLine,
  countWaitingLines,
  findLine,
  hasWaitingLines,
  mayBePaidByWaitingLine,
  pageLines,
  reopenLine,
  setLineAside,
} from './lines';
export { type Outcome, concernsShop, takeMovements } from './movements';
export { assignLine } from './pairing';
export { type PayoutItem, type PayoutPlan, listUnpaidParcels, planPayout } from './payouts';
export { bankFioJob, readFioAccounts } from './read-fio';
export { type LineReceipt, listReceipts } from './receipts';
export { reversePayment } from './reverse-payment';
export { settlePayout } from './settle-payout';
export { type Suggestion, suggestOrders } from './suggestions';
export type { BankLine, OrderSummary } from './types';
