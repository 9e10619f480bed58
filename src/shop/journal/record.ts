/** Writers call these around their writes. Outside an import or a bulk change they only do the work. */
import { chunk, indexBy, unique } from '../../common/lists';
import { conflict } from '../../common/refusal';
import { idList, insertRows } from '../../platform/database';
import { type Shop, transact } from '../shop';
import { COUNT, addDifference, cellKey, digestOf, isSameValue } from './cells';
import { isRecording } from './changes';
import { type ShapeName, shapeOf } from './shapes';
import { readSnapshots } from './snapshots';
import type { Cells, Entry, Shape, Snapshot } from './types';

export interface Recorded<Result> {
  /** The stored records that the work may change or delete. */
  ids: number[] | ((shop: Shop) => Promise<number[]>);
  /** The records that it has made. Those among `ids` may be named again. */
  made?(result: Result, shop: Shop): number[] | Promise<number[]>;
  /** Work that touches only some parts or the count names them, which saves reading the rest. */
  only?: string[];
}

type Noted = Pick<Entry, 'is_made' | 'cells' | 'digest' | 'marks'>;

interface Step {
  before?: Snapshot;
  after?: Snapshot;
  earlier?: Noted;
  isPartial: boolean;
  marks: Entry['marks'];
}

const NOTHING: Snapshot = new Map();
const REPLACED = ['family_id', 'cells', 'digest', 'marks'];

function countOnly(snapshot: Snapshot): Snapshot {
  return snapshot.has(COUNT) ? new Map([[COUNT, snapshot.get(COUNT)]]) : NOTHING;
}

/** A digest that someone's edit has outdated stays so. */
function digestAfter(shape: Shape, { before, after, earlier, isPartial }: Step): string | null {
  const isOutdated = earlier?.digest && earlier.digest !== digestOf(shape, before ?? NOTHING);
  if (isPartial || isOutdated) return earlier?.digest ?? null;
  return digestOf(shape, after ?? NOTHING);
}

/** Undefined when the step adds nothing. */
function noteStep(shape: Shape, step: Step): Noted | undefined {
  const { before = NOTHING, after = NOTHING, earlier } = step;
  const is_made = earlier?.is_made ?? !step.before;
  const held = JSON.parse(earlier?.cells ?? '{}') as Cells;
  const cells = is_made
    ? addDifference(shape, held, countOnly(before), countOnly(after))
    : addDifference(shape, held, before, after);
  if (cells === held && !is_made) return undefined;
  const isMoved = shape.parent && cellKey(shape.table, '', shape.parent) in cells;
  const digest = is_made || isMoved ? digestAfter(shape, step) : null;
  if (cells === held && digest === earlier?.digest) return undefined;
  const isCounted = !isSameValue(before.get(COUNT), after.get(COUNT));
  const marks = isCounted ? step.marks : (earlier?.marks ?? null);
  return { is_made, cells: JSON.stringify(cells), digest, marks };
}

async function readMarks({ db }: Shop, { count }: Shape): Promise<Entry['marks']> {
  if (!count?.marks) return null;
  const marks: Record<string, number> = {};
  for (const table of count.marks) {
    const [last = 0] = (await db(table).orderBy('id', 'desc').limit(1).pluck('id')) as number[];
    marks[table] = last;
  }
  return marks;
}

async function writeEntries(
  shop: Shop,
  key: { change_id: number; shape: ShapeName },
  ids: number[],
  stored: Map<number, Snapshot>,
  only?: string[],
): Promise<void> {
  const shape = shapeOf(key.shape);
  const written = await readSnapshots(shop, shape, ids, only);
  const entries = await shop.db('journal_entries').where(key).whereIn('record_id', ids).select();
  const earlier = indexBy(entries, (entry) => entry.record_id);
  const common = { isPartial: Boolean(only), marks: await readMarks(shop, shape) };
  const rows = ids.flatMap((id) => {
    const [before, after] = [stored.get(id), written.get(id)];
    const snapshot = after ?? before;
    const noted =
      snapshot && noteStep(shape, { ...common, before, after, earlier: earlier.get(id) });
    if (!noted) return [];
    const idIn = (column?: string): number | undefined =>
      column ? (snapshot.get(cellKey(shape.table, '', column)) as number | undefined) : undefined;
    return {
      ...key,
      ...noted,
      marks: noted.marks && JSON.stringify(noted.marks),
      record_id: id,
      family_id: idIn(shape.parent) ?? id,
      account_id: idIn(shape.account) ?? null,
    };
  });
  await insertRows(shop.db, 'journal_entries', rows, (insert) =>
    insert.onConflict(['change_id', 'shape', 'record_id']).merge(REPLACED),
  );
}

/** The digest of a record that the change has made or moved covers all its lasting parts. */
async function outdatesDigest(
  { db, changeId }: Shop,
  shape: ShapeName,
  ids: number[],
  touched: string[],
): Promise<boolean> {
  const { parts = [] } = shapeOf(shape);
  if (!parts.some(({ table, isPassing }) => touched.includes(table) && !isPassing)) return false;
  const digested = db('journal_entries')
    .where({ change_id: changeId, shape })
    .whereNotNull('digest')
    .whereIn('record_id', idList(db, ids));
  return Boolean(await digested.first('id'));
}

/** Notes what the work does to these records, in its transaction. Never nest it for one record. */
export function recordRows<Result>(
  shop: Shop,
  shape: ShapeName,
  { ids, made, only }: Recorded<NoInfer<Result>>,
  work: (shop: Shop) => Promise<Result>,
): Promise<Result> {
  const { changeId } = shop;
  return transact(shop, async (shop) => {
    if (changeId === undefined) return work(shop);
    if (!(await isRecording(shop, changeId))) throw conflict('undone', 'admin-undo.overtaken');
    const storedIds = unique(Array.isArray(ids) ? ids : await ids(shop)).sort((a, b) => a - b);
    const parts = only && (await outdatesDigest(shop, shape, storedIds, only)) ? undefined : only;
    const stored = await readSnapshots(shop, shapeOf(shape), storedIds, parts);
    const result = await work(shop);
    const touched = unique([...stored.keys(), ...((await made?.(result, shop)) ?? [])]);
    for (const batch of chunk(touched, 500))
      await writeEntries(shop, { change_id: changeId, shape }, batch, stored, parts);
    return result;
  });
}

/** For work that saves one record, stored or new, and returns its id. */
export function recordSave(
  shop: Shop,
  shape: ShapeName,
  id: number | undefined,
  work: (shop: Shop) => Promise<number>,
): Promise<number> {
  return recordRows(shop, shape, id ? { ids: [id] } : { ids: [], made: (made) => [made] }, work);
}
