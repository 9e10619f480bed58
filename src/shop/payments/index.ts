export {
  type Attempt,
  type AttemptState,
  advanceAttempt,
  attemptsStillOpen,
  attemptsUnderWay,
  findAttempt,
  insertAttempt,
  isUndecided,
  isUnderWay,
  listAttempts,
  listAttemptsToCheck,
  postponeCheck,
  resumeChecks,
} from './attempts';
export {
  DEMO_GATEWAY_PATH,
  type DemoPayment,
  decideDemoPayment,
  demoPaymentById,
} from './gateway-demo';
export { claimGatewayRefund, releaseGatewayRefund } from './gateway-refunds';
export {
  type GatewayChoice,
  INSTALMENTS_CHOICE,
  listGatewayChoices,
  openGateway,
} from './gateways';
export {
  DIRECT_SOURCES,
  addToLedger,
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
export { sweepDemoPayments } from './sweep-demo';
export type { Payment, PaymentProblem, Refund, Transfer } from './types';
