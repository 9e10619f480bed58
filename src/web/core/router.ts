import { type RequestHandler, Router } from 'express';
import { isPresent, unique } from '../../common/lists';
import { rightsFor } from '../../common/office-access';
import type { Route } from './route';

const METHODS = { GET: 'get', POST: 'post', PUT: 'put', PATCH: 'patch', DELETE: 'delete' } as const;

/** The first segment of a route's path, unless it is a pattern. */
const FIXED_START = /^\/([\w.-]*)(?=$|\/|\{\/)/;

function startOf(route: Route): string | undefined {
  return FIXED_START.exec(route.path)?.[1];
}

function requireAccess({ access, method, path }: Route): void {
  if (!access) throw new Error(`${method} ${path} declares no access`);
  if (access === 'office' && rightsFor(method, path).length === 0) {
    throw new Error(`${method} ${path} has no section: add it to src/common/office-access.ts`);
  }
}

/**
 * Tries the routes in their order, but only those that the address's first segment allows:
 * Express would try all of the hundreds before it came to a category.
 */
export function routeTable(
  routes: Route[],
  handle: (route: Route) => RequestHandler,
): RequestHandler {
  const handlers = routes.map((route) => {
    requireAccess(route);
    return { route, start: startOf(route), handler: handle(route) };
  });

  function routerFor(segment: string | undefined): Router {
    const router = Router({ caseSensitive: true });
    for (const { route, start, handler } of handlers) {
      if (start === undefined || start === segment)
        router[METHODS[route.method]](route.path, handler);
    }
    return router;
  }

  const segments = unique(handlers.map(({ start }) => start).filter(isPresent));
  const routers = new Map(segments.map((segment) => [segment, routerFor(segment)]));
  const forAnyOther = routerFor(undefined);
  return (request, response, next) => {
    const router = routers.get(request.path.split('/')[1] ?? '') ?? forAnyOther;
    router(request, response, next);
  };
}
