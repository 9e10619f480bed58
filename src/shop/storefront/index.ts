export { browseCategory, findProducts } from './find-products';
export { type Home, type HomeSection, loadHome } from './home';
export {
  deleteSection,
  listSections,
  loadSection,
  moveSection,
  saveSection,
  showSection,
} from './sections';
export type { SectionOptions, SectionText, WholeSection } from './types';
