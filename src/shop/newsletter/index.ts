export { type ImportedSubscriber, importSubscribers } from './import-subscribers';
export {
  confirmSubscription,
  findRequest,
  newsletterSweepJob,
  requestSubscription,
} from './requests';
export {
  consentText,
  findSubscriber,
  listConsentRecords,
  subscribe,
  unsubscribe,
} from './subscriptions';
export type { ConsentRecord, Subscriber } from './types';
