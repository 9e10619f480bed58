export { announce, announceInstead, isAwaited } from './announce';
export {
  addTestDelivery,
  countGivenUp,
  discardGivenUp,
  findDelivery,
  forgetDeliveries,
  listDeliveriesAbout,
  pageDeliveries,
  resend,
  webhooksSweepJob,
} from './log';
export {
  type Attempt,
  LEASE,
  LONGEST_PAUSE,
  advancePosition,
  countWaitingChanges,
  endDelivery,
  findDueDelivery,
  isReady,
  listPositions,
  startPosition,
  takeLease,
} from './queue';
export {
  type WebhookDraft,
  deleteWebhooks,
  findWebhook,
  followedKinds,
  listListeners,
  listWebhooks,
  pageWebhooks,
  storeWebhook,
} from './receivers';
export { holdWebhooks, releaseWebhooks } from './restored';
export { webhookTasks } from './tasks';
export type { Delivery, DeliveryState, Position, Webhook } from './types';
