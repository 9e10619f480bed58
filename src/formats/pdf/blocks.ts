import { chunk } from '../../common/lists';
import { sum } from '../../common/money';
import { takeTurns } from '../../platform/turns';
import {
  BODY,
  COLORS,
  type Sheet,
  type Span,
  type Stack,
  type Style,
  columnOf,
  heightOf,
  makeRoom,
  widthOf,
  write,
  writeFlowing,
} from './sheet';
import { drawTable, tableHeight } from './table';
import type { PdfBlock, PdfFact, PdfParty } from './types';

type Block<Kind> = Extract<PdfBlock, { kind: Kind }>;

const GAP = 18;
const INSET = 12;
const RADIUS = 8;
const FACTS_IN_ROW = 4;
const TOTALS_WIDTH = 210;
const PICTURE_SIZE = 104;

function inset({ x, width }: Span): Span {
  return { x: x + INSET, width: width - 2 * INSET };
}

function sideBySideHeight(sheet: Sheet, stacks: Stack[], span: Span, count: number): number {
  const { width } = columnOf(span, 0, count, GAP);
  return Math.max(...stacks.map((stack) => heightOf(sheet, stack, width)));
}

function writeSideBySide(sheet: Sheet, stacks: Stack[], span: Span, count: number): void {
  const { y } = sheet;
  const ends = stacks.map((stack, index) =>
    write(sheet, stack, { ...columnOf(span, index, count, GAP), y }),
  );
  sheet.y = Math.max(...ends);
}

function drawParties(sheet: Sheet, parties: PdfParty[]): void {
  const stacks = parties.map(({ title, address: [name, ...lines], details = [] }): Stack => [
    ['small', title.toUpperCase()],
    ['strong', name],
    ['body', lines.join('\n')],
    ['muted', details.join('\n')],
  ]);
  makeRoom(sheet, sideBySideHeight(sheet, stacks, BODY, stacks.length));
  writeSideBySide(sheet, stacks, BODY, stacks.length);
}

function drawFacts(sheet: Sheet, facts: PdfFact[]): void {
  const stacks = facts.map(({ label, value }): Stack => [
    ['small', label],
    ['body', value],
  ]);
  const rows = chunk(stacks, FACTS_IN_ROW);
  const count = Math.min(facts.length, FACTS_IN_ROW);
  const span = inset(BODY);
  const height = INSET + sum(rows.map((row) => sideBySideHeight(sheet, row, span, count) + 9));
  makeRoom(sheet, height);
  sheet.roundedRect(BODY.x, sheet.y, BODY.width, height, RADIUS).fill(COLORS.tint);
  sheet.y += INSET;
  for (const row of rows) {
    writeSideBySide(sheet, row, span, count);
    sheet.y += 9;
  }
}

/** A label at the left and its value at the right. */
interface Pair {
  label: Stack;
  value: Stack;
  labelWidth: number;
  padding: number;
  height: number;
}

function layPair(sheet: Sheet, fact: PdfFact, { width }: Span): Pair {
  const style: Style = fact.isTotal ? 'total' : 'body';
  const label: Stack = [[fact.isTotal ? 'total' : 'muted', fact.label]];
  const value: Stack = [[style, fact.value]];
  const valueWidth = Math.min(widthOf(sheet, style, fact.value), width * 0.7);
  const labelWidth = width - valueWidth - 6;
  const padding = fact.isTotal ? 9 : 2;
  const text = Math.max(heightOf(sheet, label, labelWidth), heightOf(sheet, value, valueWidth));
  return { label, value, labelWidth, padding, height: text + 2 * padding };
}

function pairsHeight(sheet: Sheet, facts: PdfFact[], span: Span): number {
  return sum(facts.map((fact) => layPair(sheet, fact, inset(span)).height));
}

function drawPairs(sheet: Sheet, facts: PdfFact[], outer: Span): void {
  const span = inset(outer);
  for (const fact of facts) {
    const { label, value, labelWidth, padding, height } = layPair(sheet, fact, span);
    const top = sheet.y;
    if (fact.isTotal) {
      sheet.roundedRect(outer.x, top + 2, outer.width, height - 4, RADIUS).fill(COLORS.tint);
    }
    const y = top + padding + 1;
    const rest = { x: span.x + labelWidth + 6, width: span.width - labelWidth - 6 };
    write(sheet, label, { x: span.x, y, width: labelWidth });
    write(sheet, value, { ...rest, y, align: 'right' });
    sheet.y = top + height;
  }
}

async function drawTotals(sheet: Sheet, { totals, beside }: Block<'totals'>): Promise<void> {
  const right = { x: BODY.x + BODY.width - TOTALS_WIDTH, width: TOTALS_WIDTH };
  const left = { x: BODY.x, width: BODY.width - TOTALS_WIDTH - GAP };
  const height = Math.max(
    pairsHeight(sheet, totals, right),
    beside ? await tableHeight(sheet, beside, left) : 0,
  );
  makeRoom(sheet, height + 1);
  const top = sheet.y;
  if (beside) await drawTable(sheet, beside, left);
  sheet.y = top;
  drawPairs(sheet, totals, right);
  sheet.y = top + height;
}

function drawPanel(sheet: Sheet, { title, facts, picture, caption }: Block<'panel'>): void {
  const text = { x: BODY.x, width: BODY.width - PICTURE_SIZE - 2 * INSET };
  const height = Math.max(pairsHeight(sheet, facts, text) + 20, PICTURE_SIZE) + 2 * INSET;
  makeRoom(sheet, height);
  const top = sheet.y;
  const x = BODY.x + BODY.width - PICTURE_SIZE - INSET;
  sheet.roundedRect(BODY.x, top, BODY.width, height, RADIUS).lineWidth(0.8).stroke(COLORS.line);
  write(sheet, [['heading', title]], { ...inset(text), y: top + INSET });
  sheet.y = top + INSET + 20;
  drawPairs(sheet, facts, text);
  sheet.image(picture, x, top + 6, { width: PICTURE_SIZE });
  const y = top + 6 + PICTURE_SIZE;
  write(sheet, [['small', caption]], { x, y, width: PICTURE_SIZE, align: 'center' });
  sheet.y = top + height;
}

function drawParagraph(sheet: Sheet, { title, text }: Block<'paragraph'>): void {
  makeRoom(sheet, title ? 26 : 14);
  if (title) writeFlowing(sheet, 'small', title.toUpperCase());
  writeFlowing(sheet, 'body', text);
}

/** A first or long document takes over 100 ms to draw, so shoppers get their turns meanwhile. */
export async function drawBlock(sheet: Sheet, block: PdfBlock): Promise<void> {
  await takeTurns();
  sheet.y += GAP;
  switch (block.kind) {
    case 'parties':
      return drawParties(sheet, block.parties);
    case 'facts':
      return drawFacts(sheet, block.facts);
    case 'table':
      return drawTable(sheet, block.table, BODY);
    case 'totals':
      return drawTotals(sheet, block);
    case 'panel':
      return drawPanel(sheet, block);
    case 'paragraph':
      return drawParagraph(sheet, block);
  }
}
