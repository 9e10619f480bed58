import { indexBy } from '../../common/lists';
import { fitsUnit } from '../../common/measures';
import { type FieldErrors, invalidFields } from '../../common/refusal';
import {
  PRICE_KINDS,
  type ProductDraft,
  type VariantCells,
  pricesByName,
  readEditableProduct,
  withInherited,
} from '../catalog';
import { undoably } from '../journal';
import type { Shop } from '../shop';
import { saveProducts } from './save-products';

/** What is left out stays as it is. */
export interface VariantEdit extends Partial<VariantCells> {
  id: number;
}

export function cellName(column: string, id: number): string {
  return `${column}_${id}`;
}

async function checkEdits(shop: Shop, parentId: number, edits: VariantEdit[]): Promise<void> {
  const faults: FieldErrors = {};
  const codes = edits.flatMap(({ code }) => code ?? []);
  const holders = await shop.db('products').whereIn('code', codes).select('id', 'code');
  const lendsNoPrice =
    pricesByName((await readEditableProduct(shop, parentId)).prices).price === null;
  const rows = await shop
    .db('products')
    .whereIn(
      'id',
      edits.map(({ id }) => id),
    )
    .select();
  const sold = indexBy(await withInherited(shop, rows), ({ id }) => id);
  for (const { id, code, price, stock } of edits) {
    const isOthers = (other: { id: number; code?: string }): boolean =>
      other.id !== id && other.code === code;
    if (code && [...holders, ...edits].some(isOthers))
      faults[cellName('code', id)] = 'errors.codeTaken';
    if (price === null && lendsNoPrice) faults[cellName('price', id)] = 'fields.required';
    if (!fitsUnit(stock ?? 0, sold.get(id)?.sold_by ?? undefined))
      faults[cellName('stock', id)] = 'admin-products.measure.wholePieces';
  }
  if (Object.keys(faults).length > 0) throw invalidFields(faults);
}

function toDraft({ id, price, stock, ...fields }: VariantEdit): ProductDraft {
  return {
    id,
    fields: Object.keys(fields).length > 0 ? fields : undefined,
    prices: price === undefined ? undefined : [{ ...PRICE_KINDS.price, amount: price }],
    stock: stock === undefined ? undefined : { quantity: stock, cause: { reason: 'correction' } },
  };
}

/** All or nothing. A refusal names its cells by `cellName`. */
export function editVariants(shop: Shop, parentId: number, edits: VariantEdit[]): Promise<void> {
  return undoably(shop, { kind: 'admin-undo.kind.variants', name: '' }, async (shop) => {
    await checkEdits(shop, parentId, edits);
    await saveProducts(shop, edits.map(toDraft));
  });
}
