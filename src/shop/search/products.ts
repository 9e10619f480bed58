import type { Paged, Slice } from '../../common/lists';
import type { Shop } from '../shop';
import { findByCode } from './codes';
import { type IndexQuery, engineOf } from './engines';
import type { Conditions } from './query';

/** Exact codes, then whole words before beginnings, the name before the rest, short names first. */
export async function findProducts(
  shop: Shop,
  text: string,
  { whole, loose }: Conditions,
  { offset, limit }: Slice,
): Promise<Paged<number>> {
  const exact = await findByCode(shop, text);
  const first = exact.slice(offset, offset + limit).map((row) => row.product_id);
  const query: IndexQuery = {
    condition: loose,
    tiers: [
      { condition: whole, isHeadOnly: true },
      { condition: whole, isHeadOnly: false },
      { condition: loose, isHeadOnly: true },
    ],
    exceptIds: exact.map((row) => row.family_id),
  };
  const rest = await engineOf(shop.db).find(shop.db, query, {
    offset: Math.max(0, offset - exact.length),
    limit: limit - first.length,
  });
  return { items: [...first, ...rest.items], total: exact.length + rest.total };
}
