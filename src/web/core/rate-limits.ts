import type { Request } from 'express';
import ipaddr from 'ipaddr.js';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { SECOND } from '../../common/dates';
import { TOKEN_LIMIT } from '../../common/integrations';
import { tooMany } from '../../common/refusal';
import { spendAllowance } from '../../platform/allowances';
import { isPostgres } from '../../platform/database';
import type { Platform } from '../../platform/platform';
import type { RateLimit, Route } from './route';

/** All changes from one address together. Generous, since a whole office may share the address. */
const ANY_CHANGE: RateLimit = { times: 600, seconds: 60 };

export type CheckRate = (route: Route, request: Request, tokenId?: number) => Promise<void>;

/** An IPv6 customer has a whole /64, so that is what counts as one address. */
export function networkOf(request: Request): string {
  const address = request.ip ?? '';
  if (!ipaddr.IPv6.isValid(address)) return address;
  const parsed = ipaddr.process(address);
  if (parsed.kind() === 'ipv4') return parsed.toString();
  return ipaddr.IPv6.networkAddressFromCIDR(`${address}/64`).toString();
}

/** Counts one request, and returns how many seconds the network has to wait: 0 within the limit. */
type Count = (network: string) => Promise<number>;

function countInMemory({ times, seconds }: RateLimit): Count {
  const limiter = new RateLimiterMemory({ points: times, duration: seconds });
  return (network) =>
    limiter.consume(network).then(
      () => 0,
      (spent: { msBeforeNext: number }) => Math.max(1, Math.ceil(spent.msBeforeNext / SECOND)),
    );
}

function countInDatabase(platform: Platform, name: string, { times, seconds }: RateLimit): Count {
  const allowance = { name: `rate ${name}`, times, per: seconds * SECOND };
  return async (network) => ((await spendAllowance(platform, allowance, network)) ? 0 : seconds);
}

/**
 * Routes that name the same `RateLimit` object share one count. On PostgreSQL, where several
 * processes may serve one shop, they all share it too.
 */
export function createRateLimits(platform: Platform, routes: Route[]): CheckRate {
  const counts = new Map<RateLimit, Count>();
  function addCount(limit: RateLimit | undefined, name: string): void {
    if (!limit || counts.has(limit)) return;
    const isShared = isPostgres(platform.db);
    counts.set(limit, isShared ? countInDatabase(platform, name, limit) : countInMemory(limit));
  }
  addCount(ANY_CHANGE, 'changes');
  addCount(TOKEN_LIMIT, 'tokens');
  for (const route of routes) addCount(route.limit, `${route.method} ${route.path}`);

  async function consume(limit: RateLimit, request: Request, who?: string): Promise<void> {
    const wait = await counts.get(limit)?.(who ?? networkOf(request));
    if (!wait) return;
    request.res?.setHeader('Retry-After', wait);
    throw tooMany();
  }

  return async (route, request, tokenId) => {
    if (tokenId) return consume(TOKEN_LIMIT, request, `token ${tokenId}`);
    if (route.limit) await consume(route.limit, request);
    if (route.method !== 'GET' && !route.isCallback) await consume(ANY_CHANGE, request);
  };
}
