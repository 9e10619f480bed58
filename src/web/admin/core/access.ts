import { type Right, holds } from '../../../common/rights';
import type { Viewer } from '../../../shop/catalog';
import type { RouteOptions } from '../../core/route';
import type { Visit } from '../../core/visit';

/** A route under `/admin`. Its path and method name its right, in `common/office-access.ts`. */
export const ADMIN: RouteOptions = { access: 'office' };

/** For a part of a page or of a form that belongs to another section than its route. */
export function may(visit: Visit, right: Right): boolean {
  return holds(visit.token?.scopes ?? visit.account?.rights ?? [], right);
}

export function isAdmin(visit: Visit): boolean {
  return may(visit, 'admin');
}

/** The back office shows retail prices in euros, whatever its language. Never use `visit.viewer`. */
export function staffViewer({ language }: Visit): Viewer {
  return { language, currency: 'EUR', country: 'sk', tier: 'retail' };
}
