export {
  DIRECT_SOURCES,
  addToLedger,
  isFromGiftCard,
  listPayments,
  listStandingReceipts,
  reverseReceipt,
  reversibleReceipts,
} from './ledger';
export {
  closeProblems,
  closeProblemsOfPayment,
  closeSolvedProblems,
  flagProblem,
  listOpenProblems,
  resolveProblem,
} from './problems';
export {
  type KnownAccount,
  askForAccount,
  findKnownAccount,
  lacksAccount,
  setRefundIban,
} from './refund-accounts';
export {
  type Payout,
  type RefundRequest,
  type WatchedRefund,
  dropUnbackedRefunds,
  findRefund,
  isPaidByHand,
  listRecentGatewayRefunds,
  listRefundableReceipts,
  listRefunds,
  listWatchedRefunds,
  oweRefund,
  payOutRefund,
  reopenRefund,
} from './refunds';
export { isCoveredByStatement, noteStatementCoverage } from './statements';
export type { Payment, PaymentProblem, Refund, Transfer } from './types';
