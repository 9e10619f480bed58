/** Prices and stock typed straight into the list of products. */
import { indexBy } from '../../common/lists';
import { unitFault } from '../../common/measure-phrases';
import { type CellKind, cellName, hasCell } from '../../common/product-cells';
import { type FieldErrors, invalidFields } from '../../common/refusal';
import type { Shop } from '../shop';
import { isSameCount } from './backorders';
import { type ListedProduct, describeProducts } from './list-products';
import { PRICE_KINDS } from './regular-prices';
import { lockFamilies } from './write-derived';
import type { ProductDraft } from './write-product';
import { lockLevels } from './write-stock';

/** A price is in cents, and stock in the product's unit. */
export interface CellEdit {
  id: number;
  kind: CellKind;
  /** What the cell showed before it was typed in. */
  seen: number | null;
  typed: number;
}

export type DraftedCell = CellEdit & { code: string; draft: ProductDraft };

/** The key of the fault of a cell whose figure has changed since it was shown. */
export const CELL_MOVED = 'admin-products.cells.moved';

function faultOf({ kind, seen, typed }: CellEdit, product: ListedProduct): FieldErrors[string] {
  if (!hasCell(kind, product)) return 'admin-products.cells.notOwn';
  const unfit = kind === 'stock' && unitFault(typed, product.sold_by);
  if (unfit) return unfit;
  // A count typed before an order came would put the ordered goods back on sale.
  if (seen !== product[kind]) return { key: CELL_MOVED, values: { now: product[kind] ?? '' } };
  return '';
}

function draftOf({ id, kind, typed }: CellEdit, note: string): ProductDraft {
  return kind === 'price'
    ? { id, prices: [{ ...PRICE_KINDS.price, amount: typed }] }
    : { id, stock: { quantity: typed, cause: { reason: 'correction', note } } };
}

/** Call it in the transaction that saves the drafts. One fault refuses all, each under its cell. */
export async function draftCellEdits(
  shop: Shop,
  edits: CellEdit[],
  note: string,
): Promise<DraftedCell[]> {
  const ids = edits.map(({ id }) => id);
  await lockFamilies(shop, ids);
  await lockLevels(shop, ids);
  const products = indexBy(await describeProducts(shop, ids), ({ id }) => id);
  const faults: FieldErrors = {};
  const drafted: DraftedCell[] = [];
  for (const edit of edits) {
    const product = products.get(edit.id);
    if (!product || isSameCount(edit.typed, product[edit.kind])) continue;
    const fault = faultOf(edit, product);
    if (fault) faults[cellName(edit.kind, edit.id)] = fault;
    else drafted.push({ ...edit, code: product.code, draft: draftOf(edit, note) });
  }
  if (Object.keys(faults).length > 0) throw invalidFields(faults);
  return drafted;
}
