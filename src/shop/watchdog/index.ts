export { watchdogsFireJob } from './fire';
export {
  WATCHDOG_PATH,
  type Wish,
  addWatchdog,
  cancelWatchdog,
  confirmWatchdog,
  findWatchdog,
  watchdogsSweepJob,
} from './watchdogs';
export { type WatchedProduct, pageWatchedProducts } from './watched-products';
