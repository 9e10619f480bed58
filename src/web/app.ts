import express, { type ErrorRequestHandler, type Express, type RequestHandler } from 'express';
import { splitLanguage } from '../common/markets';
import { notFound } from '../common/refusal';
import type { Platform } from '../platform/platform';
import { generatedSecret } from '../platform/secrets';
import { type Shop, openShop } from '../shop/shop';
import { RULES_PATH, aheadHeaders, sendRules } from './core/ahead';
import { builtAssets } from './core/assets';
import { type Dispatcher, dispatch } from './core/dispatch';
import { noteForwarders } from './core/forwarders';
import { createPageCache } from './core/page-cache';
import type { PageRenderer } from './core/page-renderer';
import { createRateLimits } from './core/rate-limits';
import { replyToError } from './core/refusals';
import { requestIds } from './core/request-ids';
import type { Method, Route } from './core/route';
import { routeTable } from './core/router';
import { securityHeaders } from './core/security-headers';
import { sendReply } from './core/send';
import { createSessionMiddleware } from './core/session';
import { type Site, createVisit } from './core/visit';
import { ROUTES } from './routes';
import { healthChecks } from './system/health';

const METHODS: Method[] = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'];

function unknownAddress(method: Method): Route {
  return { method, path: '/{*rest}', access: 'public', handle: () => Promise.reject(notFound()) };
}

const dropLanguagePrefix: RequestHandler = (request, _response, next) => {
  request.url = splitLanguage(request.url).url;
  next();
};

/** For what fails outside a route: a malformed address, or a database that does not answer. */
function lastResort(site: Site, shopAtStart: Shop): ErrorRequestHandler {
  return async (error: unknown, request, response, _next) => {
    const shop = await openShop(shopAtStart).catch(() => shopAtStart);
    const visit = createVisit(site, shop, request);
    const reply = await replyToError(visit, error instanceof URIError ? notFound() : error);
    if (response.headersSent) response.destroy();
    else await sendReply(request, response, reply);
  };
}

export async function createApp(
  platform: Platform,
  pages: PageRenderer,
  routes = ROUTES,
): Promise<Express> {
  const { env } = platform;
  const site = { pages, noticeSecret: await generatedSecret(platform.db, 'notice') };
  const dispatcher: Dispatcher = {
    platform,
    site,
    routes,
    sessions: await createSessionMiddleware(platform),
    pageCache: env.pageCache ? createPageCache(platform) : undefined,
    checkRate: env.rateLimits ? createRateLimits(platform, routes) : undefined,
  };

  const app = express();
  app.set('trust proxy', env.trustProxy).set('etag', false).set('case sensitive routing', true);
  app.disable('x-powered-by');
  app.get(RULES_PATH, sendRules);
  // The built files need none of a page's headers, which weigh 700 bytes.
  app.use('/assets', builtAssets());
  if (pages.middleware) app.use(pages.middleware);
  app.use(requestIds(platform));
  app.use(noteForwarders(site));
  app.use(securityHeaders(env.baseUrl));
  app.use(aheadHeaders);
  if (dispatcher.pageCache) app.use(dispatcher.pageCache.answer);
  app.use(healthChecks(platform));
  app.use(dropLanguagePrefix);
  const table = [...routes, ...METHODS.map(unknownAddress)];
  app.use(routeTable(table, (route) => dispatch(dispatcher, route)));
  app.use(lastResort(site, await openShop(platform)));
  return app;
}
