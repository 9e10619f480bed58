/** Saves the prices and stock typed into the list. Its address carries the list's own query. */
import { z } from 'zod';
import { withDecimalMark } from '../../../common/decimals';
import { amount, asNumber, decimal, optional, parseId } from '../../../common/fields';
import type { FormState, FormValues } from '../../../common/forms';
import { isPresent, unique } from '../../../common/lists';
import { CELL_KINDS, type CellKind, cellName, seenName } from '../../../common/product-cells';
import { type Refusal, forbidden } from '../../../common/refusal';
import { CELL_MOVED, type CellEdit, describeProducts } from '../../../shop/catalog';
import { editCells } from '../../../shop/products';
import { type Reply, redirect } from '../../core/reply';
import type { Route } from '../../core/route';
import type { Visit } from '../../core/visit';
import { adminForm, comparable, may } from '../core';
import { cellText, cellValues } from './cell-values';
import { productListPage } from './product-list';

const PATH = '/admin/products/cells';
const MOST_ROWS = 200;
const FIGURES = { price: amount(), stock: decimal(0, 1_000_000) };
/** Stock is below zero while goods are owed. */
const SEEN = { price: optional(amount()), stock: optional(decimal(-1e10, 1e10)) };

function rowIdsOf(body: FormValues): number[] {
  const ids = comparable(body.rows).split(',', MOST_ROWS).map(parseId);
  return unique(ids.filter(isPresent));
}

/** A cell counts as changed by its number, so that `4,9` is the `4.90` that it showed. */
function changedCells(body: FormValues): { id: number; kind: CellKind; name: string }[] {
  return rowIdsOf(body)
    .flatMap((id) => CELL_KINDS.map((kind) => ({ id, kind, name: cellName(kind, id) })))
    .filter(({ name }) => name in body && asNumber(body[name]) !== asNumber(body[seenName(name)]));
}

function schemaOf({ body }: Visit): z.ZodType<CellEdit[]> {
  const cells = changedCells(body);
  const shape: Record<string, z.ZodType<number | undefined>> = {};
  for (const { kind, name } of cells) {
    shape[name] = FIGURES[kind];
    shape[seenName(name)] = SEEN[kind];
  }
  return z.object(shape).transform((figures) =>
    cells.map(({ id, kind, name }) => ({
      id,
      kind,
      typed: Number(figures[name]),
      seen: figures[seenName(name)] ?? null,
    })),
  );
}

/** Typed cells keep their text, and the others show today's figures. */
async function showRefused(visit: Visit, state: FormState, refusal: Refusal): Promise<Reply> {
  const rows = await describeProducts(visit.shop, rowIdsOf(state.values));
  const values = cellValues(rows);
  const fields = { ...state.fields };
  for (const { kind, name } of changedCells(state.values)) {
    values[name] = state.values[name];
    values[seenName(name)] = state.values[seenName(name)];
    const fault = refusal.fields[name];
    if (typeof fault !== 'object' || fault.key !== CELL_MOVED) continue;
    // Once told of the new figure, the owner may save over it.
    const now = fault.values?.now;
    const text = cellText(kind, typeof now === 'number' ? now : null);
    values[seenName(name)] = text;
    fields[name] = visit.t(CELL_MOVED, { now: withDecimalMark(text, visit.language) || '–' });
  }
  const message = visit.t('admin-products.cells.refused');
  return productListPage(visit, { rows, cells: { values, fields, message } });
}

function listOf(visit: Visit): string {
  return visit.href(visit.url.replace(/^[^?]*/, '/admin/products'));
}

export const productCellRoutes: Route[] = [
  ...adminForm({
    path: PATH,
    schema: schemaOf,
    act(visit, edits) {
      if (edits.some(({ kind }) => kind === 'stock') && !may(visit, 'stock:write'))
        throw forbidden();
      return editCells(visit.shop, edits, visit.t('admin-products.cells.note'));
    },
    log(cells) {
      if (cells.length === 0) return undefined;
      const lines = cells.map(
        ({ code, kind, seen, typed }) =>
          `${code} ${kind}: ${cellText(kind, seen) || '–'} → ${cellText(kind, typed)}`,
      );
      return {
        action: 'admin-products.log.cells',
        subject: unique(cells.map(({ id }) => id)).length,
        detail: lines.join('; '),
        path: '/admin/products',
      };
    },
    done: (visit, { length: total }) =>
      redirect(listOf(visit), {
        phrase: { key: `admin-products.cells.${total > 0 ? 'saved' : 'same'}`, values: { total } },
      }),
    refused: showRefused,
  }),
];
