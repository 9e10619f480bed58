/** Pages that a browser fetches before the shopper asks for them. See docs/developer/architecture.md. */
import { hash } from 'node:crypto';
import type { Request, RequestHandler, Response } from 'express';
import { AHEAD_HEADER } from '../../common/ahead';
import type { Reply } from './reply';

/** `islands/cart/change-cart.ts` sets `data-cart`, so each change has its next page fetched anew. */
const NEXT_PAGE = [
  '[data-cart=changed]:not(:has(.steps)) .header-cart',
  'body:not([data-cart]) [data-next-step=open]',
  // The change may have opened the way, which its step learns only a round trip later.
  '[data-cart=changed] [data-next-step]',
];

/** Only `prefetch`: a prerendered page would load its pictures and run its scripts unseen. */
const RULES = JSON.stringify({
  prefetch: [{ where: { selector_matches: NEXT_PAGE }, eagerness: 'immediate' }],
});

export const RULES_PATH = `/assets/ahead-${hash('sha1', RULES).slice(0, 8)}.json`;

/** The browser drops any answer but a success, and asks again once the link is followed. */
export const NOT_AHEAD: Reply = { status: 409, headers: { 'Cache-Control': 'no-store' }, body: '' };

export const sendRules: RequestHandler = (_request, response) => {
  response.setHeader('Content-Type', 'application/speculationrules+json');
  response.setHeader('Cache-Control', 'public, max-age=31536000, immutable').end(RULES);
};

export function savesData(request: Request): boolean {
  return request.headers['save-data'] === 'on';
}

export function isNavigation(request: Request): boolean {
  return request.headers['sec-fetch-dest'] === 'document';
}

/** Nobody sees the answer yet: it is fetched ahead, or compared with a page that was. */
export function isAhead(request: Request): boolean {
  const isPrefetch = isNavigation(request) && request.headers['sec-purpose'] !== undefined;
  return isPrefetch || request.get(AHEAD_HEADER) !== undefined;
}

/** Makes the browser drop what it has fetched ahead, in all its tabs. */
export function forgetAhead(response: Response | undefined): void {
  response?.setHeader('Clear-Site-Data', '"prefetchCache", "prerenderCache"');
}

/** In a header the rules need no exception in the content security policy, nor room in the page. */
export const aheadHeaders: RequestHandler = (request, response, next) => {
  if (isNavigation(request) && !savesData(request))
    response.setHeader('Speculation-Rules', `"${RULES_PATH}"`);
  if (request.method === 'POST' && request.headers['sec-fetch-site']) forgetAhead(response);
  next();
};

/**
 * Names what a page fetched ahead was made of, for `islands/core/earlier-pages.ts` to compare with the
 * present. A script can read no other header of its own page.
 */
export function editionHeader(request: Request, basis: unknown): Record<string, string> {
  if (!isAhead(request)) return {};
  return { 'Server-Timing': `edition;desc=${hash('sha1', JSON.stringify(basis), 'base64url')}` };
}
