import type { Findings } from '../faults';
import type { Source } from '../source';
import { type ColumnMap, type Table, bySynonyms, columnDayParser, openTable } from '../tables';
import { HEAD_FIELDS, LINE_FIELDS, type OrderField, readHead, readLine } from './fields';
import type { OldOrdersFile, OrderPiece } from './types';

const fieldOf = bySynonyms({
  ...Object.fromEntries(HEAD_FIELDS.map((field) => [field, []])),
  ...Object.fromEntries(LINE_FIELDS.map((field) => [field, [`order ${field}`]])),
} as Record<OrderField, string[]>);

/** A catalogue has a code too, and a statement a date. */
const OWN_FIELDS: OrderField[] = ['statusName', 'itemName', 'totalPriceWithVat'];

async function* readPieces(
  table: Table<OrderField>,
  currency: string | undefined,
  findings: Findings,
): AsyncGenerator<OrderPiece> {
  const rules = { currency, parseDay: await columnDayParser(table, 'date') };
  let piece: OrderPiece | undefined;
  let lastCode: string | undefined;
  for await (const row of table.records(findings)) {
    const code = row.text('code');
    if (!piece || !code || code !== lastCode) {
      if (piece) yield piece;
      piece = { order: { ...readHead(row, rules), lines: [] }, rows: [], isFaulty: false };
      lastCode = code;
    }
    const line = readLine(row, piece.order.currency);
    if (line) piece.order.lines.push(line);
    if (row.passes(findings)) piece.rows.push(row.row);
    else piece.isFaulty = true;
  }
  if (piece) yield piece;
}

/** One row for each line, with the order's head repeated. */
export function openOrderTable(
  source: Source,
  { currency, map }: { currency?: string; map?: ColumnMap },
): OldOrdersFile | undefined {
  const table = openTable(source, fieldOf, map);
  if (!table?.has('code') || !table.has('date')) return undefined;
  if (!OWN_FIELDS.some((field) => table.has(field))) return undefined;
  return {
    format: 'shoptet',
    codeColumn: table.columns.get('code') ?? 'code',
    pieces: (findings) => readPieces(table, currency, findings),
  };
}
