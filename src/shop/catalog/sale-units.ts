import { chunk } from '../../common/lists';
import type { SaleUnit } from '../../common/measures';
import type { Shop } from '../shop';

const MOST_IDS = 2000;

/** SQL for the unit that the product `p` is sold by. A variant's may be its parent's. */
export const SOLD_BY =
  'coalesce(p.sold_by, (select up.sold_by from products up where up.id = p.parent_id))';

/** By product id. */
export async function readSaleUnits({ db }: Shop, ids: number[]): Promise<Map<number, SaleUnit>> {
  const units = new Map<number, SaleUnit>();
  for (const batch of chunk(ids, MOST_IDS)) {
    const rows = await db('products as p')
      .whereIn('p.id', batch)
      .select<{ id: number; unit: SaleUnit }[]>('p.id', db.raw(`${SOLD_BY} as unit`));
    for (const { id, unit } of rows) units.set(id, unit);
  }
  return units;
}
