export { decideCase } from './claim-decide';
export { submitClaim } from './claim-submit';
export {
  listClaimTypes,
  listOfferedClaimTypes,
  loadClaimTypeDraft,
  offeredClaimType,
  pageClaimTypes,
  saveClaimType,
} from './claim-types';
export { describeClaim, describeOutcome, describeWithdrawal } from './describe';
export {
  isPastWithdrawalPeriod,
  lastWithdrawalDay,
  listKeptPieces,
  listWithdrawablePieces,
  listWithdrawnPieces,
  needsIban,
} from './goods';
export { claimAdvice, withdrawalAdvice } from './letters';
export {
  type ListedCase,
  afterSalesTasks,
  anonymiseCases,
  listCases,
  loadCase,
  pageCases,
} from './register';
export {
  CLAIM_OUTCOMES,
  type Case,
  type Claim,
  type ClaimType,
  type ClaimTypeText,
  type Pieces,
  REMEDIES,
  type Register,
  WITHDRAWAL_OUTCOMES,
  type Withdrawal,
} from './types';
export { chooseWithdrawnPieces, submitWithdrawal } from './withdrawal-submit';
