import { buffer } from 'node:stream/consumers';
import { drawBlock } from './blocks';
import { registerFonts } from './fonts';
import { BODY, MARGINS, type Stack, rule, write } from './sheet';
import type { PdfBlock } from './types';

export interface Slip {
  title: string;
  subtitle: string;
  blocks: PdfBlock[];
}

/** Many short documents in one file, each from a new page, in plain ink for a stockroom printer. */
export async function writeSlips(title: string, slips: Slip[]): Promise<Buffer> {
  const { default: PDFDocument } = await import('pdfkit');
  const info = { Title: title };
  const sheet = new PDFDocument({ size: 'A4', margins: MARGINS, autoFirstPage: false, info });
  await registerFonts(sheet);
  for (const slip of slips) {
    sheet.addPage();
    const head: Stack = [
      ['title', slip.title],
      ['muted', slip.subtitle],
    ];
    sheet.y = write(sheet, head, { ...BODY, y: MARGINS.top }) + 12;
    rule(sheet, { ...BODY, y: sheet.y });
    for (const block of slip.blocks) await drawBlock(sheet, block);
  }
  sheet.end();
  return buffer(sheet);
}
