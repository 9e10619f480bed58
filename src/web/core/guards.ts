import type { Request, Response } from 'express';
import { forbidden, notSignedIn } from '../../common/refusal';
import { hasAnyRole } from '../../common/roles';
import type { Log } from '../../platform/log';
import type { Account } from '../../shop/customers';
import { describeRequest } from './request-ids';
import type { Access } from './route';

export function checkAccess(access: Access, account: Account | undefined): void {
  if (access === 'public') return;
  if (!account) throw notSignedIn();
  if (access !== 'account' && !hasAnyRole(account.roles, access)) throw forbidden();
}

const LOGGED_REFUSALS: Record<number, string> = { 403: 'access refused', 429: 'limit reached' };

/** Goes by the answer, since a rule deep in a route may refuse too. */
export function logRefusal(log: Log, response: Response, account: number | undefined): void {
  const message = LOGGED_REFUSALS[response.statusCode];
  if (message) log.warn({ ...describeRequest(response.req), account }, message);
}

/** Browsers name the site that a request comes from; a program that names none is let through. */
export function refuseCrossSite(request: Request, baseUrl: string): void {
  const { origin, host, 'sec-fetch-site': site } = request.headers;
  const isOtherSite = site !== undefined && site !== 'same-origin' && site !== 'none';
  const isOtherOrigin =
    origin !== undefined && origin !== baseUrl && URL.parse(origin)?.host !== host;
  if (isOtherSite || isOtherOrigin) throw forbidden('errors.crossSite');
}

/** Whether a GET that changes something may do so: a click on this site, and no prefetch. */
export function isDeliberate(request: Request): boolean {
  if (request.method === 'POST') return true;
  const { purpose, 'sec-purpose': securePurpose, 'sec-fetch-site': site } = request.headers;
  const isPrefetch = /prefetch|prerender|preview/i.test(
    `${String(purpose)} ${String(securePurpose)}`,
  );
  return request.method === 'GET' && site === 'same-origin' && !isPrefetch;
}
