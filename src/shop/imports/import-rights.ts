import { forbidden } from '../../common/refusal';
import { type Right, holds } from '../../common/rights';

/** A catalogue sets stock and purchase prices too. Any other kind of file is the admin's. */
const NEEDS: Record<string, Right[]> = {
  catalog: ['products:write', 'stock:write', 'reports:write'],
  customers: ['customers:write'],
  subscribers: ['marketing:write'],
  priceLists: ['products:write'],
  categories: ['products:write', 'content:write'],
  oldOrders: ['orders:write'],
  vouchers: ['marketing:write'],
  redirects: ['content:write'],
  reviews: ['customers:write'],
  writings: ['content:write', 'products:write'],
  statement: ['payments:write'],
};

/** A file changes only what its sender could change by hand. */
export function requireImportRights(held: readonly Right[], kind: string): void {
  const needs: Right[] = ['imports:write', ...(NEEDS[kind] ?? ['admin'])];
  const [section] = needs.find((right) => !holds(held, right))?.split(':') ?? [];
  if (section) throw forbidden(`admin-imports.needsRight.${section}`);
}
