import { sum } from '../../common/money';
import { takeTurns } from '../../platform/turns';
import {
  COLORS,
  type Sheet,
  type Span,
  type Stack,
  heightOf,
  makeRoom,
  rule,
  widthOf,
  write,
} from './sheet';
import type { PdfRow, PdfTable } from './types';

const GAP = 15;
const PADDING = 5;
/** A longer head breaks into lines rather than widen its column. */
const WIDEST_HEAD = 52;

async function figureWidth(sheet: Sheet, { head, rows }: PdfTable, index: number): Promise<number> {
  const title = head[index] ?? '';
  const words = title.split(' ').map((word) => widthOf(sheet, 'small', word));
  let widest = Math.max(Math.min(widthOf(sheet, 'small', title), WIDEST_HEAD), ...words);
  for (const text of new Set(rows.map((row) => row.cells[index] ?? ''))) {
    await takeTurns();
    widest = Math.max(widest, widthOf(sheet, 'body', text));
  }
  return widest;
}

async function layColumns(sheet: Sheet, table: PdfTable, span: Span): Promise<Span[]> {
  const figures: number[] = [];
  for (let index = 1; index < table.head.length; index += 1)
    figures.push(await figureWidth(sheet, table, index));
  const widths = [span.width - sum(figures) - GAP * figures.length, ...figures];
  return widths.map((width, index) => ({
    x: span.x + sum(widths.slice(0, index)) + GAP * index,
    width,
  }));
}

function headCells({ head }: PdfTable): Stack[] {
  return head.map((title) => [['small', title]]);
}

function rowCells({ cells, note }: PdfRow): Stack[] {
  return cells.map((text, index) => [
    ['body', text],
    ['small', index === 0 ? note : undefined],
  ]);
}

function rowHeight(sheet: Sheet, columns: Span[], cells: Stack[]): number {
  const heights = columns.map(({ width }, index) => heightOf(sheet, cells[index] ?? [], width));
  return Math.max(...heights) + 2 * PADDING;
}

export async function tableHeight(sheet: Sheet, table: PdfTable, span: Span): Promise<number> {
  const columns = await layColumns(sheet, table, span);
  const rows = [headCells(table), ...table.rows.map(rowCells)];
  return sum(rows.map((cells) => rowHeight(sheet, columns, cells)));
}

export async function drawTable(sheet: Sheet, table: PdfTable, span: Span): Promise<void> {
  const columns = await layColumns(sheet, table, span);
  const head = headCells(table);
  const headHeight = rowHeight(sheet, columns, head);

  function drawRow(cells: Stack[], height: number, lineColor?: string): void {
    const top = sheet.y;
    for (const [index, column] of columns.entries()) {
      const align = index === 0 ? 'left' : 'right';
      write(sheet, cells[index] ?? [], { ...column, y: top + PADDING + 1, align });
    }
    rule(sheet, { ...span, y: top + height }, lineColor);
    sheet.y = top + height;
  }

  for (const [index, row] of table.rows.entries()) {
    await takeTurns();
    const cells = rowCells(row);
    const height = rowHeight(sheet, columns, cells);
    const isFirst = index === 0;
    const isNewPage = makeRoom(sheet, isFirst ? headHeight + height : height);
    if (isFirst || isNewPage) drawRow(head, headHeight, COLORS.ink);
    drawRow(cells, height);
  }
}
