/** A record is compared and restored cell by cell: a column of a row, a whole list, or its count. */
import { sha256 } from '../../platform/tokens';
import type { Cells, Shape, Snapshot } from './types';

export interface CellAddress {
  table: string;
  /** The values of a part's key, as JSON. Empty for the record's own row, and for a list. */
  row: string;
  /** Empty for a list, and for the cell that says that the row exists. */
  column: string;
}

export function cellKey(table: string, row = '', column = ''): string {
  return `${table}|${row}|${column}`;
}

export function addressOf(key: string): CellAddress {
  const [first, last] = [key.indexOf('|'), key.lastIndexOf('|')];
  return {
    table: key.slice(0, first),
    row: key.slice(first + 1, last),
    column: key.slice(last + 1),
  };
}

export const COUNT = cellKey('');

export function isSameValue(a: unknown = null, b: unknown = null): boolean {
  return a === b || (typeof a === 'object' && JSON.stringify(a) === JSON.stringify(b));
}

/** The cells that go together with this one, itself included. */
export function companionsOf(shape: Shape, key: string): string[] {
  const { table, row, column } = addressOf(key);
  const group = shape.together?.find((names) =>
    names.includes(column ? `${table}.${column}` : table),
  );
  if (!group) return [key];
  return group.map((name) => {
    const [otherTable = '', otherColumn] = name.split('.');
    return cellKey(otherTable, row, otherColumn);
  });
}

/** Adds what has changed between two snapshots to what the same change had done before. */
export function addDifference(
  shape: Shape,
  cells: Cells,
  before: Snapshot,
  after: Snapshot,
): Cells {
  const changed = new Set<string>();
  for (const [key, value] of after) if (!isSameValue(value, before.get(key))) changed.add(key);
  for (const key of before.keys()) if (!after.has(key)) changed.add(key);
  if (changed.size === 0) return cells;

  const merged = { ...cells };
  for (const key of new Set([...changed].flatMap((key) => companionsOf(shape, key)))) {
    const [from = null, to = null] = [before.get(key), after.get(key)];
    merged[key] = [startOf(key, cells[key], from), to];
  }
  return merged;
}

/** What somebody else has done between two steps of a change is not the change's to take back. */
function startOf(key: string, earlier: Cells[string] | undefined, from: unknown): unknown {
  if (!earlier) return from;
  const [first, last] = earlier;
  if (isSameValue(last, from)) return first;
  if (key !== COUNT || typeof from !== 'number' || typeof last !== 'number') return from;
  return typeof first === 'number' ? first + from - last : null;
}

/** Blank cells are left out, so that a column which an upgrade adds does not count as an edit. */
export function digestOf(shape: Shape, snapshot: Snapshot): string {
  const passing = (shape.parts ?? [])
    .filter((part) => part.isPassing)
    .map(({ table }) => cellKey(table));
  const lasting = [...snapshot].filter(
    ([key, value]) => value && key !== COUNT && !passing.includes(key),
  );
  return sha256(JSON.stringify(lasting)).slice(0, 16);
}
