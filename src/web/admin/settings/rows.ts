import { rowNames } from '../../../../views/admin/settings/rows';
import type { FormValues } from '../../../common/forms';
import type { Shape } from './topic';

const SPARE_ROWS = 2;

export function prefixed<Value>(
  prefix: string,
  fields: Record<string, Value>,
): Record<string, Value> {
  return Object.fromEntries(
    Object.entries(fields).map(([name, value]) => [`${prefix}_${name}`, value]),
  );
}

export function merged<Value>(parts: Record<string, Value>[]): Record<string, Value> {
  return Object.fromEntries(parts.flatMap((part) => Object.entries(part)));
}

/** The stored rows, and empty ones to add to them without scripts. */
export function rowValues(table: string, rows: FormValues[]): FormValues {
  const spare = Array.from({ length: SPARE_ROWS }, () => ({ from: '' }));
  return merged(
    [...rows, ...spare].map((row, index) => prefixed<unknown>(`${table}_${index}`, row)),
  );
}

/** A row counts when one of these columns is filled in, so emptying them removes it. */
export function filledRows(body: FormValues, table: string, columns: string[]): string[] {
  const isFilled = (value: unknown): boolean => typeof value === 'string' && value.trim() !== '';
  return rowNames(body, table).filter((row) =>
    columns.some((column) => isFilled(body[`${row}_${column}`])),
  );
}

export function rowsShape(rows: string[], columns: Shape): Shape {
  return merged(rows.map((row) => prefixed(row, columns)));
}

export function readRow(input: FormValues, row: string, columns: Shape): FormValues {
  return Object.fromEntries(
    Object.keys(columns).map((name) => [name, input[`${row}_${name}`] ?? null]),
  );
}
