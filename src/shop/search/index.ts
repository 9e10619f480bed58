export { indexProducts, rebuildSearchIndex } from './indexing';
export { searchJobs } from './jobs';
export { type SearchMiss, dismissMiss, recordMiss } from './misses';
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
