import { createElement } from 'react';
import { GUARANTEE_PATH } from '../../../views/content/GuaranteeNotice';
import { CategoryMenu } from '../../../views/layout/CategoryMenu';
import type { PageMeta, SiteMeta } from '../../../views/layout/Head';
import type { Company, Frame } from '../../../views/layout/frame';
import { LANGUAGES, localPath, splitLanguage } from '../../common/markets';
import type { PageDefaults } from '../../common/page-defaults';
import { PATHS, ownPath } from '../../common/paths';
import { STREAMS_PATH } from '../../common/streams';
import { type Category, loadCategoryTree } from '../../shop/catalog';
import { hasActiveVote } from '../../shop/community';
import { listFooterPages } from '../../shop/content';
import { artworkFor } from '../../shop/flows/setup-guarantee';
import type { Settings } from '../../shop/settings';
import { type Shop, remember } from '../../shop/shop';
import { hasVisibleStreams } from '../../shop/streams';
import { loadOverlays } from '../content/overlays';
import { fragment } from '../core/render';
import { type Visit, referringPage } from '../core/visit';

export function siteMetaOf({ settings, env }: Shop): SiteMeta {
  return {
    name: settings['shop.name'],
    accent: settings['shop.accent'],
    baseUrl: env.baseUrl,
    logo: settings['shop.logo'],
  };
}

function companyOf(settings: Settings): Company {
  return {
    name: settings['company.name'],
    street: settings['company.street'],
    town: `${settings['company.zip']} ${settings['company.town']}`.trim(),
    number: settings['company.number'],
    taxNumber: settings['company.tax_number'],
    vatNumber: settings['company.vat_number'],
    register: settings['company.register'],
  };
}

/** A refused form may stand at an address that only takes posts, so its links lead to the form. */
function addressesOf(visit: Visit, meta: PageMeta): Frame['addresses'] {
  const isPosted = visit.request.method === 'POST';
  const url = ownPath(isPosted ? splitLanguage(referringPage(visit)).url : visit.url) ?? '/';
  // Elsewhere, as on a filtered list, the address stays whole and a foreign slug redirects.
  const alternates = meta.path === url ? meta.alternates : undefined;
  const addresses = LANGUAGES.map((code) => [code, localPath(code, alternates?.[code] ?? url)]);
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

async function listFooterLinks({ shop, language, t }: Visit): Promise<Frame['pages']> {
  const links = (await listFooterPages(shop, language)).map(({ title, path }) => ({
    name: title,
    path,
  }));
  if (!artworkFor(shop.settings, language)) return links;
  return [...links, { name: t('guarantee.title'), path: GUARANTEE_PATH }];
}

async function listEvents({ shop, t }: Visit): Promise<Frame['events']> {
  const events: Frame['events'] = [];
  if (await hasVisibleStreams(shop)) events.push({ name: t('streams.title'), path: STREAMS_PATH });
  if (await hasActiveVote(shop))
    events.push({ name: t('community.vote.title'), path: '/hlasovanie' });
  return events;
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
    tagline: settings['shop.tagline'],
    logo: settings['shop.logo'],
    email: settings['shop.email'],
    phone: settings['shop.phone'],
    company: companyOf(settings),
    isDemo: settings['shop.demo'],
    events: await listEvents(visit),
    path: visit.path,
    addresses: addressesOf(visit, meta),
    query: visit.path === PATHS.search && typeof visit.query.q === 'string' ? visit.query.q : '',
    categories: roots.filter((category) => category.type === 'product'),
    menuHtml: await renderMenu(visit, roots),
    pages: await listFooterLinks(visit),
    overlays: await loadOverlays(visit),
    account: visit.account,
    cart: defaults.cart,
  };
}
