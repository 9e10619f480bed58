/** Which cells of a changed record go back: those that still hold what the change put there. */
import { chunk, groupBy, unique } from '../../common/lists';
import type { Remark } from '../../common/undo-phrases';
import type { ForeignKey } from '../../platform/database/foreign-keys';
import {
  COUNT,
  type Row,
  type Shape,
  addressOf,
  cellKey,
  companionsOf,
  digestOf,
  isSameValue,
} from '../journal';
import type { Shop } from '../shop';
import type { Step } from './types';

type Reference = [table: string, id: number];

/** Tells whether a value of this cell, or a row of this list, refers to a deleted record. */
export type IsDangling = (key: string, value: unknown) => boolean;

export async function findDangling(
  { db }: Shop,
  shape: Shape,
  steps: Step[],
  foreignKeys: ForeignKey[],
): Promise<IsDangling> {
  const byTable = groupBy(foreignKeys, ({ table }) => table);
  function referencesIn(key: string, value: unknown): Reference[] {
    const { table, column } = addressOf(key);
    const rows = (column ? [{ [column]: value }] : [value].flat()) as (Row | null)[];
    return (byTable.get(table) ?? []).flatMap(({ column, target }) =>
      rows.flatMap((row): Reference[] => (row?.[column] ? [[target, row[column] as number]] : [])),
    );
  }
  const references = steps.flatMap(({ cells }) =>
    Object.entries(cells).flatMap(([key, both]) => both.flatMap((each) => referencesIn(key, each))),
  );
  // A deleted record comes back together with its lists.
  const existing = new Set(steps.map(({ entry }) => `${shape.table},${entry.record_id}`));
  for (const [table, same] of groupBy(references, ([table]) => table)) {
    for (const ids of chunk(unique(same.map(([, id]) => id)), 500)) {
      const found = (await db(table).whereIn('id', ids).pluck('id')) as number[];
      for (const id of found) existing.add(`${table},${id}`);
    }
  }
  return (key, value) => referencesIn(key, value).some((each) => !existing.has(each.join()));
}

/** Cells that go back together or not at all: companions, and those of a row that came or went. */
function unitsOf(shape: Shape, { cells }: Step): string[][] {
  const keys = Object.keys(cells).filter((key) => key !== COUNT);
  if (cellKey(shape.table) in cells) return [keys];
  const unitOf = (key: string): string | undefined => {
    const { table, row } = addressOf(key);
    return row && cellKey(table, row) in cells ? cellKey(table, row) : companionsOf(shape, key)[0];
  };
  return [...groupBy(keys, unitOf).values()];
}

function fieldOf([key = '']: string[], shape: Shape): string {
  const { table, column } = addressOf(companionsOf(shape, key)[0] ?? key);
  return column && table !== 'regular_prices' ? column : table;
}

export function addRemark(step: Step, cause: Remark['cause'], field?: string): void {
  const remark = step.remarks.find((each) => each.cause === cause);
  const fields = unique([...(remark?.fields ?? []), ...(field ? [field] : [])]);
  if (remark) remark.fields = fields;
  else step.remarks.push({ cause, fields });
}

export function planCells(shape: Shape, step: Step, isDangling: IsDangling): void {
  const { entry, cells, now } = step;
  if (!now && !(cellKey(shape.table) in cells)) return addRemark(step, 'gone');
  if (now && entry.digest && entry.digest !== digestOf(shape, now))
    return addRemark(step, 'changed');

  /** A list has lost the rows of deleted records without anyone's editing it. */
  function valueOf(key: string, side: 0 | 1): unknown {
    const value = cells[key]?.[side];
    if (addressOf(key).column || !Array.isArray(value)) return value;
    const rows = value.filter((row) => !isDangling(key, row));
    return rows.length > 0 ? rows : null;
  }
  for (const unit of unitsOf(shape, step)) {
    const holds = (side: 0 | 1): boolean =>
      unit.every((key) => isSameValue(valueOf(key, side), now?.get(key)));
    if (holds(0)) continue;
    const field = fieldOf(unit, shape);
    if (!holds(1)) addRemark(step, 'changed', field);
    else if (unit.some((key) => isDangling(key, valueOf(key, 0)))) addRemark(step, 'gone', field);
    else {
      for (const key of unit) step.writes.set(key, valueOf(key, 0));
      if (!step.restored.includes(field)) step.restored.push(field);
    }
  }
}
