export { cartReminderJobs, forgoCartReminders } from './cart-reminders';
export { ECOMAIL_SERVICE, ecomailAccessOf } from './ecomail-access';
export { ecomailJobs } from './ecomail-sync';
export {
  type ImportedSubscriber,
  forgetImportedSubscribers,
  importSubscribers,
} from './import-subscribers';
export { exportSubscribers, pageSubscribers } from './list-subscribers';
export { listRecentObjections, objectionsSchema, repeatObjections } from './objections';
export { describeMarketingData, forgetMarketingData } from './personal-data';
export { describeLine, findRemindedCartId, listRemindedLines, restoreCart } from './reminded-carts';
export { findRecipient, noteReminderChoice, refuseReminders } from './reminder-recipients';
export {
  confirmSubscription,
  findRequest,
  newsletterSweepJob,
  requestSubscription,
} from './requests';
export {
  consentText,
  findSubscriber,
  knownAmong,
  listConsentRecords,
  subscribe,
  unsubscribe,
} from './subscriptions';
export type { ConsentRecord, Subscriber } from './types';
