import type { Request } from 'express';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { tooMany } from '../../common/refusal';
import type { RateLimit, Route } from './route';

/** All changes from one address together. Generous, since a whole office may share the address. */
const ANY_CHANGE: RateLimit = { times: 600, seconds: 60 };

export type CheckRate = (route: Route, request: Request) => Promise<void>;

/** An IPv6 customer has a whole /64, so that is what counts as one address. */
export function networkOf(request: Request): string {
  const address = request.ip ?? '';
  if (address.includes('.')) return address;
  const [head = '', tail = ''] = address.split('::');
  const [before, after] = [head.split(':'), tail.split(':')];
  const zeros = Array<string>(Math.max(0, 8 - before.length - after.length)).fill('0');
  return [...before, ...zeros, ...after].slice(0, 4).join(':');
}

/** Routes that name the same `RateLimit` object share one count. */
export function createRateLimits(): CheckRate {
  const limiters = new Map<RateLimit, RateLimiterMemory>();

  async function consume(limit: RateLimit, request: Request): Promise<void> {
    const limiter =
      limiters.get(limit) ??
      new RateLimiterMemory({ points: limit.times, duration: limit.seconds });
    limiters.set(limit, limiter);
    await limiter.consume(networkOf(request)).catch((spent: { msBeforeNext: number }) => {
      request.res?.setHeader('Retry-After', Math.ceil(spent.msBeforeNext / 1000));
      throw tooMany();
    });
  }

  return async (route, request) => {
    if (route.limit) await consume(route.limit, request);
    if (route.method !== 'GET' && !route.isCallback) await consume(ANY_CHANGE, request);
  };
}
