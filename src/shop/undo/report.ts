import { setImmediate as letOthersRun } from 'node:timers/promises';
import { DEFAULT_LANGUAGE } from '../../common/markets';
import { found } from '../../common/refusal';
import { type Tally, countTally } from '../../common/undo-phrases';
import { listForeignKeys } from '../../platform/database/foreign-keys';
import {
  type Cells,
  type Entry,
  type EntryResult,
  SHAPE_NAMES,
  type ShapeName,
  cellKey,
  findChange,
  shapeOf,
} from '../journal';
import type { Shop } from '../shop';
import { planSteps } from './plan-steps';
import { BATCH_SIZE, type Treated, addToTally, entriesOf, walkBatches } from './undo-change';

const MOST_REMARKED = 200;
const MOST_EXAMPLES = 20;

export interface ReportLine extends EntryResult {
  shape: string;
  id: number;
  label: string;
}

/** What an undo has done, or would do. */
export interface UndoReport {
  tally: Tally;
  /** The first records that do not simply go back. */
  remarked: ReportLine[];
  /** How many more there are. */
  unlisted: number;
  /** In a preview, the first of the others. */
  examples: ReportLine[];
}

/** Read when they are shown, so that the journal holds no name of a person. */
async function readLabels(
  { db }: Shop,
  name: ShapeName,
  ids: number[],
): Promise<Map<number, string>> {
  const shape = shapeOf(name);
  const [column = '', table = shape.table] = shape.label.split('.').reverse();
  const part = shape.parts?.find((each) => each.table === table);
  const rows = (await db(table)
    .whereIn(part?.link ?? 'id', ids)
    .where(part ? { language: DEFAULT_LANGUAGE } : {})
    .select(`${part?.link ?? 'id'} as id`, `${column} as label`)) as {
    id: number;
    label: string | { sk: string };
  }[];
  return new Map(rows.map(({ id, label }) => [id, typeof label === 'string' ? label : label.sk]));
}

function labelOfDeleted({ shape, cells, record_id }: Entry): string {
  const { table, label } = shapeOf(shape as ShapeName);
  const [before] = (JSON.parse(cells) as Cells)[cellKey(table, '', label)] ?? [];
  return typeof before === 'string' ? before : `#${record_id}`;
}

async function toLines(shop: Shop, treated: Treated[]): Promise<ReportLine[]> {
  const lines: ReportLine[] = [];
  for (const shape of SHAPE_NAMES) {
    const same = treated.filter(({ entry }) => entry.shape === shape);
    if (same.length === 0) continue;
    const labels = await readLabels(
      shop,
      shape,
      same.map(({ entry }) => entry.record_id),
    );
    const ordered = same.toSorted((a, b) => a.entry.record_id - b.entry.record_id);
    for (const { entry, outcome, restored, remarks } of ordered) {
      const label = labels.get(entry.record_id) ?? labelOfDeleted(entry);
      lines.push({ shape, id: entry.record_id, label, outcome, restored, remarks });
    }
  }
  return lines;
}

async function toReport(
  shop: Shop,
  tally: Tally,
  remarked: Treated[],
  examples: Treated[],
): Promise<UndoReport> {
  return {
    tally,
    remarked: await toLines(shop, remarked),
    unlisted: countTally(tally, ['partly', 'hidden', 'left']) - remarked.length,
    examples: await toLines(shop, examples),
  };
}

export async function previewUndo(shop: Shop, id: number): Promise<UndoReport> {
  const planning = { foreignKeys: await listForeignKeys(shop.db), released: new Set<string>() };
  const tally: Tally = {};
  const [remarked, examples]: [Treated[], Treated[]] = [[], []];
  for await (const batch of walkBatches(shop, id, BATCH_SIZE)) {
    const steps = await planSteps(
      shop,
      batch.shape,
      await entriesOf(shop, batch).select(),
      planning,
    );
    addToTally(tally, steps);
    for (const step of steps) {
      const [list, most] =
        step.remarks.length > 0 ? [remarked, MOST_REMARKED] : [examples, MOST_EXAMPLES];
      if (list.length < most) list.push(step);
    }
    await letOthersRun();
  }
  return toReport(shop, tally, remarked, examples);
}

export async function readUndoResult(shop: Shop, id: number): Promise<UndoReport> {
  const { tally } = found(await findChange(shop, id));
  const entries = shop.db('journal_entries').where({ change_id: id }).whereNotNull('result');
  const kept = await entries.orderBy('id').limit(MOST_REMARKED).select();
  const remarked = kept.flatMap((entry) => (entry.result ? { ...entry.result, entry } : []));
  return toReport(shop, tally, remarked, []);
}
