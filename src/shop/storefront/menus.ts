/** The header's and the footer's links, as shoppers see them. */
import { DEFAULT_LANGUAGE, type Language } from '../../common/markets';
import type { LinkKind, Menu } from '../../common/menus';
import { PATHS } from '../../common/paths';
import { translator } from '../../platform/translations';
import { type CategoryTree, loadCategoryTree } from '../catalog';
import { type StaticPage, listPages } from '../content';
import { hasPublishedGuides } from '../guides';
import { hasApprovedReviews } from '../reviews';
import { type Shop, type Topic, remember } from '../shop';
import { listMenuLinks } from './menu-links';
import type { WholeLink } from './types';

interface Target {
  name: string;
  /** Without the language prefix, or a web address. */
  path: string;
}

export interface MenuEntry extends Target {
  linkId: number;
  menu: Menu;
  kind: LinkKind;
}

export interface Menus {
  entries: MenuEntry[];
  /** With `MENU_TOPICS`, all that the entries depend on. */
  key: string;
}

export const MENU_TOPICS: Topic[] = ['content', 'categories', 'settings'];

/** The parts of the shop that exist only while they have something to offer. */
export type Offered = Record<'guides' | 'reviews' | 'contact', boolean>;

export async function loadOffered(shop: Shop, language: Language): Promise<Offered> {
  return {
    guides: await hasPublishedGuides(shop, language),
    reviews: await hasApprovedReviews(shop),
    contact: shop.settings['contact.form'],
  };
}

interface Known {
  language: Language;
  tree: CategoryTree;
  pages: StaticPage[];
  offered: Offered;
}

const OWN_PARTS = {
  allCategories: { text: 'layout.allCategories', path: PATHS.allCategories },
  guides: { text: 'layout.guides', path: PATHS.guides },
  reviews: { text: 'layout.footer.reviews', path: PATHS.reviews },
  tracker: { text: 'layout.footer.tracker', path: PATHS.tracker },
  contact: { text: 'storefront.contact.title', path: PATHS.contact },
};

/** None where the target is hidden or empty. */
function targetsOf({ fields, texts }: WholeLink, known: Known): Target[] {
  const { language, tree, pages, offered } = known;
  const { kind } = fields;
  switch (kind) {
    case 'address': {
      const home = texts[DEFAULT_LANGUAGE];
      return home ? [{ name: home.title, path: texts[language]?.url || home.url }] : [];
    }
    case 'category': {
      const category = tree.byId.get(fields.category_id ?? 0);
      return category?.isVisible && (category.type === 'product' || offered.guides)
        ? [category]
        : [];
    }
    case 'page':
      return pages
        .filter(({ id }) => id === fields.page_id)
        .map(({ title, path }) => ({ name: title, path }));
    case 'topCategories':
      return tree.roots.filter(({ isInMenu, type }) => isInMenu && type === 'product');
    default: {
      const isOffered = kind === 'allCategories' || kind === 'tracker' || offered[kind];
      const { text, path } = OWN_PARTS[kind];
      return isOffered ? [{ name: translator(language)(text), path }] : [];
    }
  }
}

function entriesOf(link: WholeLink, known: Known): MenuEntry[] {
  const { menu, kind, visible } = link.fields;
  const own = link.texts[known.language];
  if (!visible || own?.hidden) return [];
  const title = kind !== 'topCategories' && own?.title;
  return targetsOf(link, known).map(({ name, path }) => ({
    linkId: link.id,
    menu,
    kind,
    name: title || name,
    path,
  }));
}

export async function loadMenus(shop: Shop, language: Language): Promise<Menus> {
  const offered = await loadOffered(shop, language);
  const key = `${language} ${offered.guides} ${offered.reviews}`;
  return remember(shop, `menus ${key}`, MENU_TOPICS, async () => {
    const tree = await loadCategoryTree(shop, language);
    const known = { language, tree, offered, pages: await listPages(shop, language) };
    return { key, entries: (await listMenuLinks(shop)).flatMap((link) => entriesOf(link, known)) };
  });
}
