export { availabilityFormat } from './availability';
export { googleFormat } from './google';
export { heurekaFormat } from './heureka';
export type { FeedChannel, FeedDelivery, FeedFormat, FeedItem } from './item';
export { zboziFormat } from './zbozi';
