export {
  indexLargeFamily,
  indexProducts,
  rebuildSearchIndex,
  searchRebuildJob,
  searchUpgradeJob,
} from './indexing';
export { type SearchMiss, dismissMiss, recordMiss, searchSweepJob } from './misses';
export type { FoundPage } from './pages';
export {
  type SuggestedMiss,
  loadMiss,
  loadSynonyms,
  pageMisses,
  pageSynonyms,
  replaceSynonyms,
  resolveMiss,
} from './resolve-misses';
export { findSimplerQueries, searchProductIds, searchShop } from './search';
export { type SynonymGroup, removeSynonyms, saveSynonyms } from './synonyms';
export { cleanQuery } from './words';
