export { hastenJob } from './hasten';
export { discardJob, listTroubledJobs, pageTroubledJobs, queueJob, retryJob } from './queue';
export { type JobHandlers, type JobRunner, PermanentFailure } from './runner';
export {
  type FailingJobs,
  WATCH_JOB,
  isWorkerAlive,
  listFailingJobs,
  selectFailingJobs,
  sweepFailedJobs,
} from './watch';
export { startWorker } from './worker';
