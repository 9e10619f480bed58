import { createElement } from 'react';
import { CategoryMenu } from '../../../views/layout/CategoryMenu';
import type { PageMeta, SiteMeta } from '../../../views/layout/Head';
import type { Frame } from '../../../views/layout/frame';
import { LANGUAGES, localPath, splitLanguage } from '../../common/markets';
import type { PageDefaults } from '../../common/page-defaults';
import { PATHS, ownPath } from '../../common/paths';
import { withFilterCurrency } from '../../common/price-filter-address';
import { type Category, loadCategoryTree } from '../../shop/catalog';
import { type Shop, remember } from '../../shop/shop';
import { loadOverlays } from '../content/overlays';
import { fragment } from '../core/render';
import { type Visit, referringPage } from '../core/visit';
import { renderFooter } from './footer';

export function siteMetaOf({ settings, env }: Shop): SiteMeta {
  return {
    name: settings['shop.name'],
    accent: settings['shop.accent'],
    baseUrl: env.baseUrl,
    logo: settings['shop.logo'],
  };
}

/** A refused form may stand at an address that only takes posts, so its links lead to the form. */
function addressesOf(visit: Visit, meta: PageMeta): Frame['addresses'] {
  const isPosted = visit.request.method === 'POST';
  const url = ownPath(isPosted ? splitLanguage(referringPage(visit)).url : visit.url) ?? '/';
  // Elsewhere, as on a filtered list, the address stays whole and a foreign slug redirects.
  const alternates = meta.path === url ? meta.alternates : undefined;
  const addresses = LANGUAGES.map((code) => [
    code,
    localPath(code, withFilterCurrency(alternates?.[code] ?? url, visit.language, code)),
  ]);
  return Object.fromEntries(addresses) as Frame['addresses'];
}

/** The largest part of the frame is the same on every page, so it is rendered once. */
function renderMenu(visit: Visit, topLevel: Category[]): Promise<string> {
  return remember(
    visit.shop,
    `menu ${visit.language}`,
    ['categories'],
    async () => fragment(visit, createElement(CategoryMenu, { topLevel })).body as string,
  );
}

export async function loadFrame(
  visit: Visit,
  defaults: PageDefaults,
  meta: PageMeta,
): Promise<Frame> {
  const { shop, language } = visit;
  const { settings } = shop;
  const tree = await loadCategoryTree(shop, language);
  const roots = tree.roots.filter((category) => category.isInMenu);
  return {
    name: settings['shop.name'],
    logo: settings['shop.logo'],
    isDemo: settings['shop.demo'],
    path: visit.path,
    addresses: addressesOf(visit, meta),
    query: visit.path === PATHS.search && typeof visit.query.q === 'string' ? visit.query.q : '',
    categories: roots.filter((category) => category.type === 'product'),
    menuHtml: await renderMenu(visit, roots),
    footerHtml: await renderFooter(visit),
    overlays: await loadOverlays(visit),
    account: visit.account,
    cart: defaults.cart,
  };
}
