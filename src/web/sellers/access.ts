import { type Seller, findSeller } from '../../shop/sellers';
import type { RouteOptions } from '../core/route';
import { type UploadedFile, type Visit, accountOf } from '../core/visit';

export const SELLER: RouteOptions = { access: ['ROLE_SELLER'] };
export const CALLS = '/api/consumer/seller';

/** Nothing until the shop data has been saved once. */
export function ownSeller(visit: Visit): Promise<Seller | undefined> {
  return findSeller(visit.shop, { account_id: accountOf(visit).id });
}

export function uploadIn(visit: Visit, field: string): UploadedFile | undefined {
  return visit.files.find((file) => file.field === field);
}
