export { type AnyJob, type Job, type JobCall, type JobName, defineJob } from './define';
export { hastenJob } from './hasten';
export {
  discardJob,
  listTroubledJobs,
  pageTroubledJobs,
  queueJob,
  queueStoredJob,
  retryJob,
} from './queue';
export { type JobRunner, PermanentFailure } from './runner';
export {
  type FailingJobs,
  WATCH_JOB,
  isWorkerAlive,
  jobsSweepJob,
  listFailingJobs,
  selectFailingJobs,
} from './watch';
export { startWorker } from './worker';
