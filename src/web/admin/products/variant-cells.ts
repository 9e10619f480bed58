/**
 * Each row of the grid posts the texts that it was opened with. Only a cell that differs from
 * those is saved, so an old page undoes neither an order nor a colleague's work.
 */
import { z } from 'zod';
import { withDecimalMark } from '../../../common/decimals';
import {
  amount,
  checkbox,
  optional,
  parseFields,
  parseId,
  quantity,
  requiredText,
} from '../../../common/fields';
import { type FormState, type FormValues, isTicked } from '../../../common/forms';
import { indexBy } from '../../../common/lists';
import { PRODUCT_FIELDS } from '../../../common/product-fields';
import { found } from '../../../common/refusal';
import type { GridVariant, VariantCells } from '../../../shop/catalog';
import { type VariantEdit, cellName } from '../../../shop/products';
import type { Visit } from '../../core/visit';
import { amountText, comparable, shownValue } from '../core';
import { schemaOf } from './plain-values';

type Column = keyof VariantCells;
type Texts = Record<Column, string>;

export interface PostedRow {
  id: number;
  seen: Texts;
  typed: Texts;
}

export const GRID_ROWS = 50;

const SCHEMAS: Record<Column, z.ZodType> = {
  code: requiredText(100),
  price: optional(amount()),
  stock: optional(quantity(0, 1_000_000)),
  ean: schemaOf(found(PRODUCT_FIELDS.find(({ name }) => name === 'ean'))),
  visible: checkbox(),
};

const COLUMNS = Object.keys(SCHEMAS) as Column[];

function textsFrom(read: (column: Column) => unknown): Texts {
  const decimal = (column: Column): string => withDecimalMark(comparable(read(column)), 'en');
  return {
    code: comparable(read('code')),
    price: decimal('price'),
    stock: decimal('stock'),
    ean: comparable(read('ean')),
    visible: isTicked(read('visible')) ? '1' : '',
  };
}

function storedTexts(variant: GridVariant): Texts {
  return textsFrom((column) => (column === 'price' ? amountText(variant.price) : variant[column]));
}

export function readPostedRows(body: FormValues): PostedRow[] {
  const ids = Object.keys(body).flatMap((name) => parseId(/^seen_(.+)/.exec(name)?.[1]) ?? []);
  return ids.slice(0, GRID_ROWS).map((id) => {
    const seen = new URLSearchParams(comparable(body[cellName('seen', id)]));
    return {
      id,
      seen: textsFrom((column) => seen.get(column)),
      typed: textsFrom((column) => body[cellName(column, id)]),
    };
  });
}

export function editedColumns({ seen, typed }: PostedRow): Column[] {
  return COLUMNS.filter((column) => typed[column] !== seen[column]);
}

/** Typed over a value that has changed since the page was opened. */
export function clashingColumns(row: PostedRow, variant: GridVariant): Column[] {
  const stored = storedTexts(variant);
  return editedColumns(row).filter(
    (column) => stored[column] !== row.seen[column] && stored[column] !== row.typed[column],
  );
}

export function parseEdits(rows: PostedRow[]): VariantEdit[] {
  const byCell = (valueOf: (row: PostedRow, column: Column) => unknown): FormValues =>
    Object.fromEntries(
      rows.flatMap((row) =>
        editedColumns(row).map((column) => [cellName(column, row.id), valueOf(row, column)]),
      ),
    );
  const schema = z.object(byCell((_row, column) => SCHEMAS[column]) as z.ZodRawShape);
  const parsed: FormValues = parseFields(
    schema,
    byCell((row, column) => row.typed[column]),
  );
  return rows.map((row) => {
    const cells = editedColumns(row).map(
      (column) => [column, parsed[cellName(column, row.id)] ?? null] as const,
    );
    return { id: row.id, ...Object.fromEntries(cells) };
  });
}

export function gridValues(variants: GridVariant[]): FormValues {
  const cells = variants.flatMap((variant) => {
    const texts = storedTexts(variant);
    const all = Object.entries({ ...texts, seen: new URLSearchParams(texts).toString() });
    return all.map(([column, text]) => [cellName(column, variant.id), text] as const);
  });
  return Object.fromEntries(cells);
}

/** Today's values under what was typed, with a note wherever the two clash. */
export function mergeGrid(
  { t, language }: Visit,
  refused: FormState,
  variants: GridVariant[],
): FormState {
  const values = { ...refused.values, ...gridValues(variants) };
  const fields = { ...refused.fields };
  const byId = indexBy(variants, ({ id }) => id);
  for (const row of readPostedRows(refused.values)) {
    const variant = byId.get(row.id);
    if (!variant) continue;
    for (const column of editedColumns(row)) values[cellName(column, row.id)] = row.typed[column];
    for (const column of clashingColumns(row, variant)) {
      const now = shownValue(storedTexts(variant)[column]);
      const value = column === 'price' || column === 'stock' ? withDecimalMark(now, language) : now;
      fields[cellName(column, row.id)] = t('admin-products.variants.changedTo', { value });
    }
  }
  return { ...refused, values, fields };
}

/** For the staff's log. */
export function describeEdits(rows: PostedRow[]): string {
  const changes = rows.flatMap((row) =>
    editedColumns(row).map(
      (column) =>
        `${row.seen.code} ${column}: ${shownValue(row.seen[column])} → ${shownValue(row.typed[column])}`,
    ),
  );
  return changes.join('; ');
}
