export { contactStamp, sendContactMessage } from './contact';
export { browseCategory, findProducts } from './find-products';
export { type Home, type HomeSection, loadHome } from './home';
export {
  deleteMenuLink,
  listMenuLinks,
  loadMenuLink,
  moveMenuLink,
  saveMenuLink,
  showMenuLink,
} from './menu-links';
export { MENU_TOPICS, type MenuEntry, type Menus, loadMenus, loadOffered } from './menus';
export {
  deleteSection,
  listSections,
  loadSection,
  moveSection,
  saveSection,
  showSection,
} from './sections';
export type { LinkText, SectionOptions, SectionText, WholeLink, WholeSection } from './types';
