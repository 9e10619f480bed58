export {
  type ImportedSubscriber,
  forgetImportedSubscribers,
  importSubscribers,
} from './import-subscribers';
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
