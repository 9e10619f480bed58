import type { Request, RequestHandler, Response } from 'express';
import { outageOf } from '../../platform/outages';
import type { Platform } from '../../platform/platform';
import { findActiveAccount } from '../../shop/customers';
import { isLanguageOpen } from '../../shop/settings';
import { type Shop, openShop } from '../../shop/shop';
import { withRequiredFactor } from '../../shop/staff';
import { NOT_AHEAD, isAhead, savesData } from './ahead';
import { checkScopes, requireToken } from './bearer';
import { createBodyReader, discardUploads, runMiddleware } from './body';
import { withCampaignOf, withoutCampaign } from './campaign-addresses';
import { leaveClosedLanguage } from './closed-languages';
import { isFormRefusal } from './form';
import { withFormKey } from './form-keys';
import { checkAccess, refuseApplicant, refuseCrossSite } from './guards';
import { answerByAddress, holdForm, keptPageToken, showKeptPage } from './kept-pages';
import { leaveNotice } from './notices';
import { type PageCache, hasNotice, isAnonymous } from './page-cache';
import type { CheckRate } from './rate-limits';
import { asRefusal, replyToError } from './refusals';
import type { Reply } from './reply';
import type { Route } from './route';
import { encodingOf, sendReply } from './send';
import { sessionOf } from './session';
import { mayShare, personalReply, sharedReply } from './shared-pages';
import { type Site, type Visit, createVisit, isCall } from './visit';

export interface Dispatcher {
  platform: Platform;
  site: Site;
  routes: Route[];
  sessions: RequestHandler;
  pageCache?: PageCache;
  checkRate?: CheckRate;
}

async function identify(
  { site, sessions }: Dispatcher,
  shop: Shop,
  request: Request,
  response: Response,
): Promise<Visit> {
  await runMiddleware(sessions, request, response);
  const { accountId } = sessionOf(request, shop).content;
  const account = accountId ? await findActiveAccount(shop, accountId) : undefined;
  return createVisit(site, shop, request, account && (await withRequiredFactor(shop, account)));
}

/** Takes a request through the session, the guards and the route, and offers the page to the cache. */
export function dispatch(dispatcher: Dispatcher, route: Route): RequestHandler {
  const { platform, site, checkRate } = dispatcher;
  const readBody = route.method === 'GET' ? undefined : createBodyReader(route);

  function needsNoSession(request: Request): boolean {
    return Boolean(route.isAnonymous || (route.cache && isAnonymous(request)));
  }

  async function read(visit: Visit, response: Response): Promise<void> {
    // A refused form keeps what was typed, but a file is not worth reading just to refuse it.
    if (route.upload) await checkRate?.(route, visit.request);
    await readBody?.(visit, response);
    if (!route.upload) await checkRate?.(route, visit.request);
  }

  /** A browser adds no token by itself, so another site can forge nothing here. */
  async function answerProgram(visit: Visit, response: Response): Promise<Reply | undefined> {
    visit.token = await requireToken(visit);
    await checkRate?.(route, visit.request, visit.token.id);
    checkScopes(route, visit.token);
    await readBody?.(visit, response);
    return route.handle(visit);
  }

  async function answer(visit: Visit, response: Response): Promise<Reply | undefined> {
    if (route.access === 'token') return answerProgram(visit, response);
    if (readBody && !route.isCallback) refuseCrossSite(visit.request, platform.env.baseUrl);
    const token = keptPageToken(visit);
    if (token) return showKeptPage(visit, token, dispatcher.routes);
    if (readBody && !isCall(visit) && !visit.account && route.access !== 'public') {
      return holdForm(visit, route, (visit) => read(visit, response));
    }
    await refuseApplicant(visit.shop, route.access, visit.account);
    checkAccess(route, visit.account);
    try {
      await read(visit, response);
      return await route.handle(visit);
    } catch (error) {
      if (route.explain && isFormRefusal(error)) return await route.explain(visit, error);
      if (!route.explain || !outageOf(error) || !visit.request.body) throw error;
      // The form comes back with what was typed, unless the outage is in the way of that too.
      const refusal = asRefusal(visit, error);
      return await route.explain(visit, refusal).catch(() => Promise.reject(refusal));
    }
  }

  async function respond(visit: Visit, response: Response): Promise<Reply | undefined> {
    const { request } = visit;
    const answerOrExplain = (visit: Visit): Promise<Reply | undefined> =>
      answer(visit, response)
        .catch((error: unknown) => replyToError(visit, error))
        .finally(() => discardUploads(visit));

    const cache = route.cache ? dispatcher.pageCache : undefined;
    if (route.cache && needsNoSession(request)) {
      if (!cache) return answerOrExplain(visit);
      return sharedReply(cache, visit, encodingOf(request), answerOrExplain);
    }
    if (cache && mayShare(visit, route)) return personalReply(cache, visit, answerOrExplain);
    const reply = await answerOrExplain(visit);
    const keyed = reply && (await withFormKey(visit, reply));
    return keyed && readBody ? answerByAddress(visit, route, keyed) : keyed;
  }

  /** A waiting notice is for the next page that is really shown. */
  function isRefusedAhead(request: Request): boolean {
    return isAhead(request) && (!route.ahead || hasNotice(request) || savesData(request));
  }

  return async (request, response, next) => {
    if (isRefusedAhead(request)) return sendReply(request, response, NOT_AHEAD);
    const shop = await openShop(platform);
    const visit = needsNoSession(request)
      ? createVisit(site, shop, request)
      : await identify(dispatcher, shop, request, response);
    const isOpen = isLanguageOpen(shop.settings, visit.language);
    const moved = isOpen ? undefined : await leaveClosedLanguage(visit, route);
    const asked = route.cache ? withoutCampaign(visit) : visit;
    const reply = moved ?? (await respond(asked, response));
    if (!reply) return next();
    if (reply.notice && isAhead(request)) return sendReply(request, response, NOT_AHEAD);
    if (reply.notice) leaveNotice(response, reply.notice, site.noticeSecret);
    await sendReply(request, response, route.cache ? withCampaignOf(visit, reply) : reply);
  };
}
