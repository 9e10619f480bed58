import { type CellEdit, type DraftedCell, draftCellEdits } from '../catalog';
import { undoably } from '../journal';
import type { Shop } from '../shop';
import { saveProducts } from './save-products';

/** Saves all the cells or none, and returns those that changed. `note` goes on stock movements. */
export function editCells(shop: Shop, edits: CellEdit[], note: string): Promise<DraftedCell[]> {
  return undoably(shop, { kind: 'admin-undo.kind.cells', name: '' }, async (shop) => {
    const cells = await draftCellEdits(shop, edits, note);
    const drafts = cells.map(({ draft }) => draft);
    if (drafts.length > 0) await saveProducts(shop, drafts);
    return cells;
  });
}
