import { type ReactElement, createElement } from 'react';
import SearchBox from '../../../islands/search/SearchBox.island';
import { CategoryMenu } from '../../../views/layout/CategoryMenu';
import { CategoryShortcuts, HeaderButtons, MenuButtons } from '../../../views/layout/Header';
import type { HeaderHtml } from '../../../views/layout/frame';
import { PATHS } from '../../common/paths';
import { loadCategoryTree } from '../../shop/catalog';
import { remember } from '../../shop/shop';
import { MENU_TOPICS, type Menus } from '../../shop/storefront';
import { fragment } from '../core/render';
import type { Visit } from '../core/visit';

/** Most of the header is the same on every page, so it is rendered once. */
export async function renderHeader(visit: Visit, { entries, key }: Menus): Promise<HeaderHtml> {
  const { shop, language, path } = visit;
  const htmlOf = (element: ReactElement): string => fragment(visit, element).body as string;
  const links = entries.filter(({ menu }) => menu === 'header');
  const section = links
    .map((link) => link.path)
    .findLast((each) => path === each || path.startsWith(`${each}/`));

  const shared = await remember(shop, `header ${key}`, MENU_TOPICS, async () => {
    const { roots } = await loadCategoryTree(shop, language);
    const topLevel = roots.filter((category) => category.isInMenu);
    return {
      menu:
        htmlOf(createElement(MenuButtons)) +
        htmlOf(createElement(CategoryMenu, { topLevel, links })),
      search: htmlOf(createElement(SearchBox, { query: '' })),
      guestButtons: htmlOf(createElement(HeaderButtons)),
    };
  });
  const shortcuts = await remember(shop, `shortcuts ${key} ${section}`, MENU_TOPICS, async () =>
    htmlOf(createElement(CategoryShortcuts, { links, section })),
  );
  const query = path === PATHS.search && typeof visit.query.q === 'string' ? visit.query.q : '';
  const search = query ? htmlOf(createElement(SearchBox, { query })) : shared.search;
  return { menu: shared.menu, search, guestButtons: shared.guestButtons, shortcuts };
}
