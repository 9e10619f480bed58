/** Asks the shop's own routes for addresses, with no connection, no drawing and no trace. */
import { parse as parseQuery } from 'node:querystring';
import { Readable } from 'node:stream';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import type { Request, RequestHandler, Response } from 'express';
import { groupBy } from '../../common/lists';
import { splitLanguage } from '../../common/markets';
import { Refusal } from '../../common/refusal';
import { loadVisibleOffers, viewerOf } from '../../shop/catalog';
import type { AddressTrial } from '../../shop/move-check';
import { findNewAddress, parseAddress, productIdIn } from '../../shop/redirects';
import type { Shop } from '../../shop/shop';
import { type Reply, content } from '../core/reply';
import type { Route } from '../core/route';
import { routeTable } from '../core/router';
import { type Site, createVisit } from '../core/visit';
import { ROUTES } from '../routes';

const MOST_HOPS = 10;
const A_PAGE = content('text/html', '');

/** True for a page, false for none, or the address to which a visitor is sent on. */
type Answer = boolean | string;

const SITE: Site = { isTrial: true, noticeSecret: '', pages: { render: async () => '' } };

/** Only what is the same for every guest is run. Any other route might act, or open a secret. */
async function replyOf(shop: Shop, route: Route, request: Request): Promise<Reply | undefined> {
  if (route.cache) return route.handle(createVisit(SITE, shop, request));
  return route.access !== 'public' || !/[:*]/.test(route.path) ? A_PAGE : undefined;
}

function createAsker(shop: Shop): (address: string) => Promise<Reply | undefined> {
  const handle =
    (route: Route): RequestHandler =>
    async (request, response, next) => {
      response.locals.reply = await replyOf(shop, route, request);
      next(response.locals.reply ? 'router' : undefined);
    };
  const router = routeTable(ROUTES, handle);
  return (address) =>
    new Promise((resolve, reject) => {
      const { url } = splitLanguage(address);
      const [path, ...query] = url.split('?');
      const asked = { url, path, originalUrl: address, query: parseQuery(query.join('?')) };
      const request = { ...asked, method: 'GET', headers: {} } as unknown as Request;
      const locals: { reply?: Reply } = {};
      void router(request, { locals } as Response, (error?: unknown) => {
        const isRefused = error instanceof URIError || error instanceof Refusal;
        if (error instanceof Error && !isRefused) reject(error);
        else resolve(locals.reply);
      });
    });
}

/** Most addresses end at a product, whose pages are asked for together. */
async function findShownProducts(shop: Shop, addresses: string[]): Promise<Set<string>> {
  const shown = new Set<string>();
  const products = addresses.filter((address) => productIdIn(address));
  for (const [language, own] of groupBy(products, (address) => splitLanguage(address).language)) {
    const ids = own.map((address) => productIdIn(address) ?? 0);
    const offers = await loadVisibleOffers(shop, viewerOf(language), ids);
    const visible = new Set(offers.map(({ id }) => id));
    for (const address of own) if (visible.has(productIdIn(address) ?? 0)) shown.add(address);
  }
  return shown;
}

/** The home page answers `/?p=12` too, but is not the page that was there. */
function isHomeInstead(address: string): boolean {
  const { path, parameters } = parseAddress(splitLanguage(address).url);
  return path === '/' && parameters.length > 0;
}

export function createTrial(shop: Shop): AddressTrial {
  const ask = createAsker(shop);

  async function answer(address: string): Promise<Answer> {
    const reply = await ask(address);
    if (reply?.body instanceof Readable) reply.body.destroy();
    if (!reply || reply.status === 404)
      return (await findNewAddress(shop, parseAddress(address))) ?? false;
    return reply.headers.Location?.split('#')[0] ?? (reply.status < 400 && !isHomeInstead(address));
  }

  return async (addresses) => {
    const answers: Answer[] = [...addresses];
    for (let hop = 0; hop < MOST_HOPS; hop += 1) {
      const open = answers.filter((each) => typeof each === 'string');
      const shown = await findShownProducts(shop, open);
      for (const [index, address] of answers.entries()) {
        if (typeof address !== 'string') continue;
        answers[index] = shown.has(address) || (await answer(address));
        await letOthersRun();
      }
    }
    return answers.map((each) => each === true);
  };
}
