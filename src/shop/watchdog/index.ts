export { watchdogJobs } from './jobs';
export {
  WATCHDOG_PATH,
  type Wish,
  addWatchdog,
  cancelWatchdog,
  confirmWatchdog,
  findWatchdog,
} from './watchdogs';
export { type WatchedProduct, pageWatchedProducts } from './watched-products';
