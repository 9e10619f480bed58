import type { Request } from 'express';
import { forbidden, notSignedIn } from '../../common/refusal';
import { hasAnyRole } from '../../common/roles';
import type { Account } from '../../shop/customers';
import type { Access } from './route';

export function checkAccess(access: Access, account: Account | undefined): void {
  if (access === 'public') return;
  if (!account) throw notSignedIn();
  if (access !== 'account' && !hasAnyRole(account.roles, access)) throw forbidden();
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
