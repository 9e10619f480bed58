export { guessRules } from './known-names';
export { outlineFeed } from './outline';
export { type FeedRow, readFeedRows } from './rows';
export { stockReader } from './stock';
