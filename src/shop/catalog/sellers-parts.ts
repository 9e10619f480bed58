/** A seller earns only on a line of their own product, so no other set may hold their goods. */
import { invalidFields } from '../../common/refusal';
import type { Shop } from '../shop';
import type { SetPart } from './types';

const SELLER_OF_PART =
  'coalesce(part.seller_id, (select up.seller_id from products up where up.id = part.parent_id))';

/** SQL about the set `p`. Release 0.1.0 could store such a set, and it is never sold. */
export const HAS_SELLERS_PART = `exists (
  select 1 from set_parts sp join products part on part.id = sp.part_id
  where sp.product_id = p.id and ${SELLER_OF_PART} <> coalesce(p.seller_id, 0))`;

export async function refuseSellersParts(
  { db }: Shop,
  parts: SetPart[],
  sellerOfSet: number | null | undefined,
): Promise<void> {
  const ids = parts.map((part) => part.id);
  const codes = await db('products as part')
    .whereIn('id', ids)
    .whereRaw(`${SELLER_OF_PART} <> ?`, [sellerOfSet ?? 0])
    .pluck('code');
  if (codes.length === 0) return;
  const values = { codes: codes.join(', ') };
  throw invalidFields({ parts: { key: 'admin-products.product.sellersParts', values } });
}

export function listSetsWithSellersParts({ db }: Shop): Promise<{ id: number; code: string }[]> {
  return db('products as p')
    .whereIn('p.id', db('set_parts').select('product_id'))
    .where('p.type', 'set')
    .whereRaw(HAS_SELLERS_PART)
    .orderBy('p.id')
    .select('p.id', 'p.code');
}
