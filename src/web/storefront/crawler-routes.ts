import { LANGUAGES, localPath } from '../../common/markets';
import { PATHS } from '../../common/paths';
import { found } from '../../common/refusal';
import { content } from '../core/reply';
import { type Route, type RouteOptions, get } from '../core/route';
import { sitemapIndex, sitemapPart } from './sitemap';

const XML = 'application/xml; charset=utf-8';
const SHARED: RouteOptions = { access: 'public', cache: true, isAnonymous: true };

const CLOSED_FOLDERS = ['/api', '/connect', '/country', '/moje', '/payment', '/pdf', PATHS.tracker];
const CLOSED_PAGES = [PATHS.admin, PATHS.cart, PATHS.search, '/obnova'];

/** A rule matches by prefix, so a bare `/admin` would also close a category `/administrativa`. */
function robotsText(baseUrl: string): string {
  const patterns = [
    ...CLOSED_FOLDERS.map((path) => `${path}/`),
    ...CLOSED_PAGES.flatMap((path) => [`${path}$`, `${path}/`, `${path}?`]),
  ];
  const rules = LANGUAGES.flatMap((language) =>
    patterns.map((pattern) => `Disallow: ${localPath(language, pattern)}`),
  );
  return ['User-agent: *', ...rules, '', `Sitemap: ${baseUrl}/sitemap.xml`, ''].join('\n');
}

export const crawlersRoutes: Route[] = [
  get('/robots.txt', SHARED, ({ shop }) =>
    content('text/plain; charset=utf-8', robotsText(shop.env.baseUrl)),
  ),
  get('/sitemap.xml', SHARED, async ({ shop }) => content(XML, await sitemapIndex(shop))),
  get('/sitemap/:name.xml', SHARED, async ({ shop, params }) =>
    content(XML, found(await sitemapPart(shop, params.name ?? ''))),
  ),
];
