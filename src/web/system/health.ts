import type { RequestHandler } from 'express';
import { SECOND } from '../../common/dates';
import type { Platform } from '../../platform/platform';
import { findUnreadyParts } from '../../platform/readiness';

/** Anyone may ask, and an answer costs writes, so one answer serves for this long. */
const FRESH_FOR = 10 * SECOND;

/** Not among the routes, because those cannot begin without the database. */
export function healthChecks(platform: Platform): RequestHandler {
  let latest: { at: number; failing: Promise<string[]> } | undefined;

  function failingParts(): Promise<string[]> {
    const now = platform.clock.now();
    if (!latest || Math.abs(now - latest.at) >= FRESH_FOR) {
      latest = { at: now, failing: findUnreadyParts(platform) };
    }
    return latest.failing;
  }

  return async ({ path, method }, response, next) => {
    const isAsked = path === '/healthz' || path === '/readyz';
    if (!isAsked || (method !== 'GET' && method !== 'HEAD')) return next();
    const failing = path === '/readyz' ? await failingParts() : [];
    response.set('Cache-Control', 'no-store');
    if (failing.length === 0) response.json({ status: 'ok' });
    else response.status(503).json({ status: 'unavailable', failing });
  };
}
