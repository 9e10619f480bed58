export { type Address, parseAddress } from './addresses';
export {
  type ShownRedirect,
  type SuggestedPage,
  deleteRedirects,
  dismissMissingPages,
  loadRedirect,
  pageMissingPages,
  pageRedirects,
  saveRedirect,
} from './edit-redirects';
export { type Redirect, findNewAddress } from './follow';
export {
  countMissingPage,
  flushMissingPages,
  redirectsFlushJob,
  redirectsSweepJob,
} from './missing-pages';
export { type FeedAddress, planProductRedirects } from './product-addresses';
export {
  faultPhrase,
  findRedirects,
  formsLoop,
  readRedirect,
  storeRedirects,
} from './save-redirects';
export { addressOfTarget, productIdIn } from './targets';
