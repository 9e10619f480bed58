import { chunk, groupBy } from '../../common/lists';
import { insertRows } from '../../platform/database';
import { type Row, type Shape, type ShapeName, addressOf, cellKey, shapeOf } from '../journal';
import { type Shop, markChanged } from '../shop';
import { MANNERS } from './manners';
import type { Step } from './types';

function toColumns(row: Row): Row {
  const columns = Object.entries(row).map(([name, value = null]): [string, unknown] => [
    name,
    value !== null && typeof value === 'object' ? JSON.stringify(value) : value,
  ]);
  return Object.fromEntries(columns);
}

async function writeCells({ db }: Shop, shape: Shape, { entry, writes }: Step): Promise<void> {
  const cells = [...writes].map(([key, value]) => ({ ...addressOf(key), value }));
  for (const [key, same] of groupBy(cells, ({ table, row }) => cellKey(table, row))) {
    const { table, row } = addressOf(key);
    const part = shape.parts?.find((each) => each.table === table);
    const where: Row = { [part?.link ?? 'id']: entry.record_id };
    part?.key?.forEach((name, index) => (where[name] = (JSON.parse(row) as unknown[])[index]));
    const named = same.filter(({ column }) => column);
    const columns = toColumns(
      Object.fromEntries(named.map(({ column, value }) => [column, value])),
    );
    if (!writes.has(key)) {
      await db(table).where(where).update(columns);
      continue;
    }
    await db(table).where(where).delete();
    const content = writes.get(key);
    if (Array.isArray(content)) await insertRows(db, table, (content as Row[]).map(toColumns));
    else if (content) await db(table).insert({ ...where, ...columns });
  }
}

/** In a transaction. All rows are written before anything is worked out from them. */
export async function writeSteps(shop: Shop, name: ShapeName, steps: Step[]): Promise<void> {
  const [shape, manner] = [shapeOf(name), MANNERS[name]];
  const idsOf = (outcome: Step['outcome']): number[] =>
    steps
      .filter((step) => step.now && step.outcome === outcome)
      .map(({ entry }) => entry.record_id);
  for (const step of steps) if (!manner?.writesItself?.(step)) await writeCells(shop, shape, step);
  for (const ids of chunk(idsOf('hidden'), 500))
    await shop.db(shape.table).whereIn('id', ids).update(shape.hidden);
  const removed = idsOf('removed');
  if (removed.length > 0 && manner?.remove) await manner.remove(shop, removed);
  else if (removed.length > 0) await shop.db(shape.table).whereIn('id', removed).delete();
  await manner?.settle?.(shop, steps);
  await markChanged(shop, ...(shape.topics ?? []));
}
