export { BANNER_SIZES, deleteBanner, listBanners, loadWholeBanner, saveBanner } from './banners';
export {
  type PlaceholderValue,
  deleteOwnPage,
  listPlaceholderValues,
  savePageRevision,
} from './edit-pages';
export { optionalLink } from './draft-fields';
export { artworkFor, readArtwork, storeArtwork } from './guarantee-artwork';
export { addLegalDrafts } from './legal/drafts';
export {
  type ListedPage,
  listAdminBanners,
  listAdminOverlays,
  listAdminPages,
} from './list-content';
export {
  OVERLAY_POSITIONS,
  OVERLAY_SEVERITIES,
  deleteOverlay,
  listOverlays,
  loadWholeOverlay,
  saveOverlay,
} from './overlays';
export {
  findPageBySlug,
  listFooterPages,
  listPageNames,
  listPages,
  loadTerms,
  loadWholePage,
} from './pages';
export { savePage } from './save-page';
export {
  type Tables as TranslatedTables,
  deleteRow,
  readWholes,
  withId,
  writeRow,
  writeTexts,
} from './translated-rows';
export type {
  Banner,
  BannerSize,
  BannerText,
  Overlay,
  OverlaySeverity,
  OverlayText,
  PageDraft,
  PageLink,
  PageText,
  Schedule,
  StaticPage,
  Whole,
  WholeBanner,
  WholeOverlay,
  WholePage,
} from './types';
