/** Sections and the links of a menu are put in order and hidden alike. */
import { type TranslatedTables, writeRow } from '../content';
import { type Shop, transact } from '../shop';

interface Placed {
  id: number;
  fields: { position: number };
}

export function nextPosition(rows: Placed[]): number {
  return Math.max(-1, ...rows.map(({ fields }) => fields.position)) + 1;
}

/** Moves one of the rows a step, and tells whether it could go further that way. */
export function moveAmong(
  shop: Shop,
  tables: TranslatedTables,
  rows: Placed[],
  id: number,
  step: number,
): Promise<boolean> {
  const ids = rows.map((row) => row.id);
  const place = Math.max(0, ids.indexOf(id) + step);
  const order = ids.filter((each) => each !== id);
  order.splice(place, 0, id);
  return transact(shop, async (shop) => {
    for (const [position, each] of order.entries()) {
      await writeRow(shop, tables, each, { position });
    }
    return order[place + step] !== undefined;
  });
}
