import { groupBy, indexBy, unique } from '../../common/lists';
import { DEFAULT_LANGUAGE, type Language } from '../../common/markets';
import type { PlainTexts } from '../../common/product-fields';
import { type ByLanguage, type OwnRow, typedName } from '../catalog';
import type { Shop } from '../shop';

/** A product's texts in one language. */
export interface StoredText extends PlainTexts {
  name: string;
  own_name: string | null;
  /** Empty for a variant that has no name of its own. */
  typedName: string;
  ofParent?: PlainTexts;
}

/** By product id, in Slovak and in these languages. */
export async function readStoredTexts(
  { db }: Shop,
  products: Pick<OwnRow, 'id' | 'parent_id'>[],
  languages: Language[],
): Promise<Map<number, ByLanguage<StoredText>>> {
  const rows = await db('product_texts')
    .whereIn('product_id', unique(products.flatMap(({ id, parent_id }) => [id, parent_id ?? id])))
    .whereIn('language', [DEFAULT_LANGUAGE, ...languages])
    .select();
  const byProduct = groupBy(rows, (row) => row.product_id);
  const texts = products.map(({ id, parent_id }) => {
    const parents = indexBy(byProduct.get(parent_id ?? 0) ?? [], (row) => row.language);
    const own = (byProduct.get(id) ?? []).map((row) => {
      const ofParent = parents.get(row.language);
      const parentName = (ofParent ?? parents.get(DEFAULT_LANGUAGE))?.name ?? '';
      return [row.language, { ...row, ofParent, typedName: typedName(row, parentName) }] as const;
    });
    return [id, Object.fromEntries(own)] as const;
  });
  return new Map(texts);
}
