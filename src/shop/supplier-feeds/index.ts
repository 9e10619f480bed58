export {
  type FeedDraft,
  type ListedFeed,
  askForRun,
  deleteSupplierFeed,
  findSupplierFeed,
  listScheduledFeeds,
  pageSupplierFeeds,
  saveSupplierFeed,
  supplierFeedTasks,
} from './feeds';
export { tryFeedAddress } from './fetch-feed';
export { decideRun, findHeldRun, findRun, pageRuns } from './runs';
export type { FeedRun, RunState, SupplierFeed } from './types';
export { type OpenFeed, supplierFeedsScheduleJob, supplierFeedsWorkJob, workOnFeed } from './work';
