import { forbidden } from '../../common/refusal';
import { type Right, holds } from '../../common/rights';
import { type Change, SHAPE_NAMES, shapeOf } from '../journal';
import type { Shop } from '../shop';

/** Also for looking, since a preview names the records. */
export async function requireUndoRights(
  { db }: Shop,
  held: readonly Right[],
  { id, tally }: Change,
): Promise<void> {
  for (const shape of SHAPE_NAMES) {
    if (shapeOf(shape).sections.every((section) => holds(held, `${section}:write`))) continue;
    const entries = db('journal_entries').where({ change_id: id, shape });
    if (tally[shape] ?? (await entries.first('id'))) throw forbidden('admin-undo.needsRight');
  }
}
