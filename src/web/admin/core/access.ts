import { STAFF_ROLES } from '../../../common/roles';
import type { Viewer } from '../../../shop/catalog';
import type { RouteOptions } from '../../core/route';
import type { Visit } from '../../core/visit';

export const ADMIN: RouteOptions = { access: ['ROLE_ADMIN'] };

/** Packers too: orders, dispatch and stock. */
export const STAFF: RouteOptions = { access: STAFF_ROLES };

export function isAdmin(visit: Visit): boolean {
  return visit.account?.roles.includes('ROLE_ADMIN') ?? false;
}

/** The back office shows retail prices in euros, whatever its language. Never use `visit.viewer`. */
export function staffViewer({ language }: Visit): Viewer {
  return { language, currency: 'EUR', country: 'sk', tier: 'retail' };
}
