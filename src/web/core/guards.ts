import type { Request, Response } from 'express';
import { OWN_ACCESS_PATH, mayAsk } from '../../common/office-access';
import { Refusal, forbidden, notSignedIn } from '../../common/refusal';
import { hasAnyRole } from '../../common/roles';
import type { Log } from '../../platform/log';
import { type Account, listRoleRequests } from '../../shop/customers';
import type { Shop } from '../../shop/shop';
import { describeRequest } from './request-ids';
import type { Access, Route } from './route';

export const FACTOR_REQUIRED = 'second_factor_required';

export function checkAccess({ access, method, path }: Route, account: Account | undefined): void {
  if (access === 'public') return;
  if (!account || access === 'token') throw notSignedIn();
  if (access === 'account') return;
  if (access === 'office' && account.lacksSecondFactor) {
    if (`${path}/`.startsWith(`${OWN_ACCESS_PATH}/`)) return;
    throw new Refusal(403, FACTOR_REQUIRED, 'admin-staff.factor.required');
  }
  const isAllowed =
    access === 'office' ? mayAsk(account.rights, method, path) : hasAnyRole(account.roles, access);
  if (!isAllowed) throw forbidden();
}

/** Whoever has asked for the role that a route needs is told that the request is waiting. */
export async function refuseApplicant(
  shop: Shop,
  access: Access,
  account: Account | undefined,
): Promise<void> {
  if (!account || typeof access === 'string' || hasAnyRole(account.roles, access)) return;
  const requests = await listRoleRequests(shop, { accountId: account.id });
  const waiting = requests.find(({ role }) => access.includes(role));
  if (waiting) throw forbidden(`customers.roles.${waiting.role}.waiting`);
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
