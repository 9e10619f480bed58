import { groupBy, indexBy, isPresent } from '../../common/lists';
import type { ProductDraft } from '../catalog';
import { type WholeOption, listOptions } from '../options';
import type { Shop } from '../shop';

export interface StoredLinks {
  options: WholeOption[];
  relatedCodes: string[];
  codes: NonNullable<ProductDraft['codes']>;
}

async function readOptions(shop: Shop, ids: number[]): Promise<Map<number, WholeOption[]>> {
  const links = await shop.db('product_options').whereIn('product_id', ids).select();
  const options = indexBy(links.length > 0 ? await listOptions(shop) : [], ({ id }) => id);
  const byProduct = [...groupBy(links, (link) => link.product_id)].map(([id, own]) => {
    const held = own.map((link) => options.get(link.option_id)).filter(isPresent);
    return [id, held.sort((a, b) => a.position - b.position || a.id - b.id)] as const;
  });
  return new Map(byProduct);
}

/** Gives each of these products' options, related products and further codes by its id. */
export async function readStoredLinks(
  shop: Shop,
  ids: number[],
): Promise<(id?: number) => StoredLinks> {
  if (ids.length === 0) return () => ({ options: [], relatedCodes: [], codes: [] });
  const options = await readOptions(shop, ids);
  const relatedRows = await shop
    .db('related_products as r')
    .join('products as p', 'p.id', 'r.related_id')
    .whereIn('r.product_id', ids)
    .orderBy('r.position')
    .select('r.product_id', 'p.code');
  const related = groupBy(relatedRows, (row) => row.product_id);
  const codeRows = await shop.db('product_codes').whereIn('product_id', ids).select();
  const codes = groupBy(codeRows, (row) => row.product_id);
  return (id = 0) => ({
    options: options.get(id) ?? [],
    relatedCodes: (related.get(id) ?? []).map(({ code }) => code),
    codes: codes.get(id) ?? [],
  });
}
