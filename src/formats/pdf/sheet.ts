/** The page, its styles of text, and the few strokes that every block is drawn with. In points. */

export type Sheet = PDFKit.PDFDocument;

export interface Span {
  x: number;
  width: number;
}

export interface Box extends Span {
  y: number;
  align?: 'left' | 'right' | 'center';
}

export const MARGINS = { top: 48, right: 44, bottom: 64, left: 44 };
export const PAGE = { width: 595.28, height: 841.89 };
export const BODY: Span = { x: MARGINS.left, width: PAGE.width - MARGINS.left - MARGINS.right };

export const COLORS = { ink: '#2b2025', muted: '#685a60', line: '#e3d8d1', tint: '#f8f3ef' };

const STYLES = {
  amount: { font: 'display', size: 44, color: COLORS.ink },
  code: { font: 'bold', size: 17, color: COLORS.ink },
  large: { font: 'regular', size: 11, color: COLORS.ink },
  title: { font: 'display', size: 17, color: COLORS.ink },
  heading: { font: 'display', size: 12, color: COLORS.ink },
  total: { font: 'bold', size: 12, color: COLORS.ink },
  strong: { font: 'bold', size: 9.5, color: COLORS.ink },
  body: { font: 'regular', size: 9, color: COLORS.ink },
  muted: { font: 'regular', size: 9, color: COLORS.muted },
  small: { font: 'regular', size: 7.5, color: COLORS.muted },
} as const;

export type Style = keyof typeof STYLES;

/** Texts one under another. Empty ones take no room. */
export type Stack = [Style, string | undefined][];

const LINE_GAP = 2;
const TALLEST_TEXT = 300;

/** Without emoji and control characters, which would print as boxes or turn the text around. */
function printable(text: string): string {
  return text
    .normalize('NFC')
    .replaceAll('\t', ' ')
    .replace(/(?!\n)[\p{Cc}\p{Cf}\p{Variation_Selector}]|[\u{1f000}-\u{1faff}]/gu, '');
}

function styled(sheet: Sheet, style: Style): Sheet {
  const { font, size, color } = STYLES[style];
  return sheet.font(font).fontSize(size).fillColor(color);
}

export function widthOf(sheet: Sheet, style: Style, text: string): number {
  return Math.ceil(styled(sheet, style).widthOfString(printable(text))) + 1;
}

export function heightOf(sheet: Sheet, stack: Stack, width: number): number {
  let height = 0;
  for (const [style, text] of stack) {
    if (!text) continue;
    const whole = styled(sheet, style).heightOfString(printable(text), {
      width,
      lineGap: LINE_GAP,
    });
    height += Math.min(whole, TALLEST_TEXT);
  }
  return height;
}

/** Writes where it is told, never onto a new page, and returns where the text ends. */
export function write(sheet: Sheet, stack: Stack, { x, y, width, align }: Box): number {
  const options = { width, align, lineGap: LINE_GAP, height: TALLEST_TEXT, ellipsis: true };
  sheet.y = y;
  for (const [style, text] of stack) {
    if (text) styled(sheet, style).text(printable(text), x, sheet.y, options);
  }
  return sheet.y;
}

/** For a text of any length: it goes on over pages. */
export function writeFlowing(sheet: Sheet, style: Style, text: string): void {
  const options = { width: BODY.width, lineGap: LINE_GAP };
  styled(sheet, style).text(printable(text), BODY.x, sheet.y, options);
}

export function rule(sheet: Sheet, { x, y, width }: Box, color = COLORS.line): void {
  sheet.rect(x, y, width, 0.6).fill(color);
}

/** Starts a new page unless this much fits, and says whether it did. */
export function makeRoom(sheet: Sheet, height: number): boolean {
  const isFull = sheet.y + height > PAGE.height - MARGINS.bottom;
  if (isFull) sheet.addPage();
  return isFull;
}

export function columnOf(span: Span, index: number, count: number, gap: number): Span {
  const width = (span.width - gap * (count - 1)) / count;
  return { x: span.x + index * (width + gap), width };
}
