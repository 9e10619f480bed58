import { invalidFields } from '../../common/refusal';
import { MOST_VARIANTS } from '../../common/variants';
import { givenIds, selectRows } from '../../platform/database';
import type { Shop } from '../shop';

/** A family with more variants than this is large, and is worked on in steps. */
export const LARGE_FAMILY = 200;

/** The number of variants, by parent, of the families that these products belong to. */
export async function countFamilies({ db }: Shop, ids: number[]): Promise<Map<number, number>> {
  if (ids.length === 0) return new Map();
  const rows = await selectRows<{ parent_id: number; size: number }>(
    db,
    `select parent_id, count(*) as size from products where parent_id in
      (select coalesce(parent_id, id) from products where id in (${givenIds(db)}))
    group by parent_id`,
    [JSON.stringify(ids)],
  );
  return new Map(rows.map(({ parent_id, size }) => [parent_id, size]));
}

export async function countVariants(shop: Shop, parentId: number): Promise<number> {
  return (await countFamilies(shop, [parentId])).get(parentId) ?? 0;
}

/** The parents of those large families that these products belong to. */
export async function findLargeFamilies(shop: Shop, ids: number[]): Promise<Set<number>> {
  const sizes = [...(await countFamilies(shop, ids))];
  return new Set(sizes.filter(([, size]) => size > LARGE_FAMILY).map(([id]) => id));
}

export function checkFamilySize(size: number, field: string): void {
  if (size <= MOST_VARIANTS) return;
  const values = { size, limit: MOST_VARIANTS };
  throw invalidFields({ [field]: { key: 'admin-products.variants.tooMany', values } });
}
