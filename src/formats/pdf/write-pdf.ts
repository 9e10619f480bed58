import { buffer } from 'node:stream/consumers';
import { takeTurns } from '../../platform/turns';
import { drawBlock } from './blocks';
import { registerFonts } from './fonts';
import { BODY, MARGINS, PAGE, type Sheet, type Stack, rule, write } from './sheet';
import type { PdfDocument } from './types';

const BRAND_WIDTH = 190;
const LOGO_HEIGHT = 40;

function drawHeader(sheet: Sheet, document: PdfDocument): void {
  const { logo } = document;
  const y = MARGINS.top;
  let brandEnd = y + LOGO_HEIGHT;
  if (logo) sheet.image(logo, BODY.x, y, { fit: [BRAND_WIDTH, LOGO_HEIGHT] });
  else brandEnd = write(sheet, [['title', document.author]], { ...BODY, y, width: BRAND_WIDTH });

  const title: Stack = [
    ['title', document.title],
    ['muted', document.subtitle],
  ];
  const right = { x: BODY.x + BRAND_WIDTH + 12, width: BODY.width - BRAND_WIDTH - 12 };
  const end = Math.max(brandEnd, write(sheet, title, { ...right, y, align: 'right' })) + 12;
  rule(sheet, { ...BODY, y: end });
  sheet.y = end;
}

/** Drawn last, when the number of pages is known. */
function drawFrames(sheet: Sheet, { accent, footer, title }: PdfDocument): void {
  const { count } = sheet.bufferedPageRange();
  const y = PAGE.height - MARGINS.bottom + 22;
  const half = BODY.width / 2;
  for (let page = 0; page < count; page += 1) {
    sheet.switchToPage(page);
    sheet.rect(0, 0, PAGE.width, 8).fill(accent);
    rule(sheet, { ...BODY, y: y - 8 });
    write(sheet, [['small', footer]], { x: BODY.x, y, width: half + 60 });
    const place = `${title} · ${page + 1}/${count}`;
    write(sheet, [['small', place]], {
      x: BODY.x + half + 70,
      y,
      width: half - 70,
      align: 'right',
    });
  }
}

/** The library is loaded on first use, so that it costs nothing at start. */
export async function openSheet(
  document: Pick<PdfDocument, 'language' | 'title' | 'author' | 'createdAt'>,
): Promise<Sheet> {
  const { default: PDFDocument } = await import('pdfkit');
  const sheet = new PDFDocument({
    size: 'A4',
    margins: MARGINS,
    bufferPages: true,
    lang: document.language,
    displayTitle: true,
    info: {
      Title: document.title,
      Author: document.author,
      CreationDate: new Date(document.createdAt),
    },
  });
  await registerFonts(sheet);
  return sheet;
}

export async function writePdf(document: PdfDocument): Promise<Buffer> {
  const sheet = await openSheet(document);
  await takeTurns();
  drawHeader(sheet, document);
  for (const block of document.blocks) await drawBlock(sheet, block);
  await takeTurns();
  drawFrames(sheet, document);
  sheet.end();
  return buffer(sheet);
}
