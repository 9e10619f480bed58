import type { PageMeta, SiteMeta } from '../../../views/layout/Head';
import type { Frame } from '../../../views/layout/frame';
import { LANGUAGES, localPath, splitLanguage } from '../../common/markets';
import type { PageDefaults } from '../../common/page-defaults';
import { ownPath } from '../../common/paths';
import { withFilterCurrency } from '../../common/price-filter-address';
import type { Look } from '../../shop/look';
import { openCountries, openLanguages } from '../../shop/settings';
import type { Shop } from '../../shop/shop';
import { loadMenus } from '../../shop/storefront';
import { loadOverlays } from '../content/overlays';
import { type Visit, referringPage } from '../core/visit';
import { renderFooter } from './footer';
import { renderHeader } from './header';

export function siteMetaOf({ settings, env }: Shop, look: Look = settings): SiteMeta {
  return {
    name: settings['shop.name'],
    accent: look['shop.accent'],
    baseUrl: env.baseUrl,
    logo: look['shop.logo'],
    favicon: settings['look.favicon'],
    languages: openLanguages(settings),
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

export async function loadFrame(
  visit: Visit,
  defaults: PageDefaults,
  meta: PageMeta,
  look: Look,
): Promise<Frame> {
  const { settings } = visit.shop;
  const menus = await loadMenus(visit.shop, visit.language);
  return {
    name: settings['shop.name'],
    logo: look['shop.logo'],
    isDemo: settings['shop.demo'],
    addresses: addressesOf(visit, meta),
    languages: openLanguages(settings),
    countries: openCountries(settings),
    header: await renderHeader(visit, menus),
    footerHtml: await renderFooter(visit, menus),
    overlays: await loadOverlays(visit),
    account: visit.account,
    cart: defaults.cart,
  };
}
