export { indexProducts, rebuildOutdatedIndex, rebuildSearchIndex } from './indexing';
export * from './misses';
export type { FoundPage } from './pages';
export * from './search';
export { type SynonymGroup, listSynonyms, removeSynonyms, saveSynonyms } from './synonyms';
export { cleanQuery } from './words';
export * from './admin-searches';
