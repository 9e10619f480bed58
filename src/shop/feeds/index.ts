export { feedsBuildJob } from './build';
export { CARRIER_SITES, type CarrierCode, listCarrierCodes, saveCarrierCodes } from './carriers';
export {
  type MappedCategory,
  type SiteCategories,
  listMappedCategories,
  loadMappedCategories,
  mapCategory,
} from './categories';
export {
  FEEDS,
  FEED_SITES,
  type Feed,
  type FeedSite,
  OMISSION_REASONS,
  type OmissionReason,
  SMALL_PICTURE,
  findFeed,
  offeredFeeds,
} from './definitions';
export { feedsCheckJob } from './freshness';
export { heurekaOrderJob } from './heureka-order';
export { loadFeedItemIds } from './item-ids';
export { type OmittedProduct, countSmallPictures, listOmissions } from './omissions';
export { type OpenFeed, openFeed } from './open-feed';
export { type FeedState, listPublishedFeeds, publishFeed, queueFeedBuild } from './states';
