export { type Box, searchBranches } from './branch-search';
export {
  type ChosenBranch,
  type StoredBranch,
  branchIdOf,
  findBranch,
  listClosedBranches,
  outsideServiceOf,
  selectBranches,
} from './branches';
export { awaitedCarrier, enabledCompanies } from './connections';
export {
  type DeliveryOption,
  type Parcel,
  type PaymentOption,
  findUsableBranch,
  listDeliveryOptions,
  listPaymentOptions,
} from './delivery-options';
export { outdateBranches } from './outdate-branches';
export {
  DEMO_CHOICE,
  type GatewayChoice,
  bankAccountFor,
  configuredChoices,
  isAlignedFor,
  paymentFee,
} from './payment-methods';
export { isWorkingDay, promiseSendDay } from './promised-dates';
export { branchJobs } from './refresh-branches';
export {
  type KnownBranch,
  keepOutsideBranch,
  lastBranchRefresh,
  listKnownBranches,
  saveBranches,
} from './save-branches';
