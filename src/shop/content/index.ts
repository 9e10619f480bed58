export * from './banners';
export { addLegalDrafts } from './legal/drafts';
export * from './overlays';
export {
  findPageBySlug,
  listFooterPages,
  listPages,
  listWholePages,
  loadLegalPage,
  loadTerms,
  loadWholePage,
} from './pages';
export { PLACEHOLDERS } from './placeholders';
export { deletePage, savePage } from './save-page';
export type * from './types';
export * from './admin-lists';
export * from './admin-pages';
