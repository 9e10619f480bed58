import { chunk, unique } from '../../common/lists';
import {
  COUNT,
  type Cells,
  type Entry,
  SHAPE_NAMES,
  type Shape,
  type ShapeName,
  addressOf,
  digestOf,
  readSnapshots,
  shapeOf,
} from '../journal';
import type { Shop } from '../shop';
import { MANNERS } from './manners';
import { addRemark, findDangling, planCells } from './plan-cells';
import type { Planning, Step } from './types';

/** A row that refers to a made record. Its owner is the record that it belongs to. */
interface Use {
  id: number;
  /** The entries of `released`, any of which ends it. */
  endedBy: string[];
}

function ownerOf(table: string): { table: string; link: string } | undefined {
  for (const shape of SHAPE_NAMES.map(shapeOf)) {
    const link =
      shape.table === table ? 'id' : shape.parts?.find((part) => part.table === table)?.link;
    if (link) return { table: shape.table, link };
  }
  return undefined;
}

/** Every foreign key counts, so whatever a later feature attaches to a record keeps it. */
async function readUses(
  { db }: Shop,
  shape: Shape,
  ids: number[],
  planning: Planning,
): Promise<Use[]> {
  const uses: Use[] = [];
  for (const { table, column, target } of planning.foreignKeys) {
    const owner = ownerOf(table);
    if (target !== shape.table || shape.loose?.includes(table) || owner?.link === column) continue;
    for (const batch of chunk(ids, 500)) {
      const rows = (await db(table)
        .whereIn(column, batch)
        .distinct(`${column} as used`, `${owner?.link ?? column} as user`)) as Record<
        string,
        number
      >[];
      const names = owner ? [owner.table, `${table}.`, `${table}.${column}`] : [];
      for (const { used = 0, user } of rows)
        uses.push({ id: used, endedBy: names.map((name) => `${name} ${user}`) });
    }
  }
  return uses;
}

/** Notes the references that a step ends: a restored one cannot lead to what the change made. */
function release({ released, foreignKeys }: Planning, { entry, writes }: Step): void {
  for (const key of writes.keys()) {
    const { table, column } = addressOf(key);
    const isReference = foreignKeys.some(
      (each) => each.table === table && (!column || each.column === column),
    );
    // An account names its price list by key.
    if (isReference || column === 'price_group')
      released.add(`${table}.${column} ${entry.record_id}`);
  }
}

/** A made record is deleted unless it has been edited, or something that stays refers to it. */
async function planMade(
  shop: Shop,
  name: ShapeName,
  steps: Step[],
  planning: Planning,
): Promise<void> {
  const shape = shapeOf(name);
  const { released } = planning;
  const ids = steps.map(({ entry }) => entry.record_id);
  const uses = await readUses(shop, shape, ids, planning);
  const used = new Set(await MANNERS[name]?.findUsed?.(shop, ids, planning));
  const keyOf = ({ entry }: Step): string => `${shape.table} ${entry.record_id}`;
  const isEdited = ({ entry, cells, now }: Step): boolean =>
    now !== undefined &&
    (entry.digest !== digestOf(shape, now) ||
      (now.get(COUNT) ?? null) !== (cells[COUNT]?.[1] ?? null));

  for (const step of steps) if (!isEdited(step)) released.add(keyOf(step));
  // A record that stays keeps those that it refers to, and they keep others.
  for (let size = -1; size !== released.size;) {
    size = released.size;
    for (const { id, endedBy } of uses) if (!endedBy.some((key) => released.has(key))) used.add(id);
    for (const id of used) released.delete(`${shape.table} ${id}`);
  }
  for (const step of steps) {
    const isKept = !released.has(keyOf(step));
    step.outcome = isKept ? (shape.hidden ? 'hidden' : 'left') : 'removed';
    if (isKept) addRemark(step, used.has(step.entry.record_id) ? 'used' : 'changed');
  }
}

async function planCounts(shop: Shop, name: ShapeName, steps: Step[]): Promise<void> {
  const field = shapeOf(name).count?.name;
  const counted = steps.filter(
    ({ cells, now, outcome }) => now && cells[COUNT] && outcome !== 'removed',
  );
  if (!field || counted.length === 0) return;
  const plans = await MANNERS[name]?.planCounts?.(shop, counted);
  for (const step of counted) {
    const { count, cause } = plans?.get(step.entry.record_id) ?? {};
    step.count = count;
    if (count !== undefined) step.restored.push(field);
    if (cause) addRemark(step, cause, field);
  }
}

/** The parts that the entries have changed, unless one of them is about its whole record. */
function changedParts(shape: Shape, entries: Entry[], cells: Cells[]): string[] | undefined {
  if (entries.some(({ is_made, digest }) => is_made || digest)) return undefined;
  const keys = unique(cells.flatMap((each) => Object.keys(each)));
  const parts = keys.map((key) => (key === COUNT && shape.count?.name) || addressOf(key).table);
  return parts.includes(shape.table) ? undefined : parts;
}

/** It only reads, so a preview ends here. The entries are whole families of one shape. */
export async function planSteps(
  shop: Shop,
  name: ShapeName,
  entries: Entry[],
  planning: Planning,
): Promise<Step[]> {
  const shape = shapeOf(name);
  const ids = entries.map((entry) => entry.record_id).sort((a, b) => a - b);
  const cells = entries.map((entry) => JSON.parse(entry.cells) as Cells);
  const snapshots = await readSnapshots(shop, shape, ids, changedParts(shape, entries, cells));
  const steps = entries.map((entry, index): Step => ({
    entry,
    cells: cells[index] ?? {},
    now: snapshots.get(entry.record_id),
    writes: new Map(),
    outcome: 'restored',
    restored: [],
    remarks: [],
  }));
  const changed = steps.filter(({ entry }) => !entry.is_made);
  const isDangling = await findDangling(shop, shape, changed, planning.foreignKeys);
  for (const step of changed) {
    planCells(shape, step, isDangling);
    release(planning, step);
  }
  const made = steps.filter(({ entry }) => entry.is_made);
  if (made.length > 0) await planMade(shop, name, made, planning);
  await planCounts(shop, name, steps);
  for (const step of changed) {
    if (step.remarks.length > 0) step.outcome = step.restored.length > 0 ? 'partly' : 'left';
  }
  return steps;
}
