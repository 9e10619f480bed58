import { HomePage, needsOtherStyles } from '../../../views/storefront/HomePage';
import type { Picture } from '../../common/images';
import { isPresent } from '../../common/lists';
import { PATHS } from '../../common/paths';
import { type HomeSection, loadHome } from '../../shop/storefront';
import { CACHED, type Route, get } from '../core/route';
import type { Visit } from '../core/visit';
import { page } from '../layout/page';
import { redirectOldAddress } from '../redirects/missing-page';

function describeShop(visit: Visit): object[] {
  const { settings, env } = visit.shop;
  const site = { name: settings['shop.name'], url: env.baseUrl + visit.href('/') };
  const search = {
    '@type': 'SearchAction',
    target: `${env.baseUrl}${visit.href(PATHS.search)}?q={search_term_string}`,
    'query-input': 'required name=search_term_string',
  };
  return [
    { '@type': 'WebSite', ...site, potentialAction: search },
    {
      '@type': 'OnlineStore',
      ...site,
      email: settings['shop.email'],
      telephone: settings['shop.phone'] || undefined,
    },
  ];
}

function pictureOf(section: HomeSection): Picture | null | undefined {
  return section.kind === 'banners' ? section.banners[0]?.picture : section.options.picture;
}

export const homeRoutes: Route[] = [
  get('/', { ...CACHED, ignoresAccount: true }, async (visit) => {
    const moved = visit.url !== '/' && (await redirectOldAddress(visit));
    if (moved) return moved;
    const home = await loadHome(visit.shop, visit.viewer);
    return page(
      visit,
      HomePage,
      { home },
      {
        title: home.name,
        description: home.tagline || visit.t('storefront.description', { name: home.name }),
        path: '/',
        picture: home.sections.map(pictureOf).find(isPresent),
        area: needsOtherStyles(home) ? 'shop' : undefined,
        structuredData: describeShop(visit),
      },
    );
  }),
];
