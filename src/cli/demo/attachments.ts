import { createRequire } from 'node:module';
import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import { slugify } from '../../common/text';
import { saveAttachment } from '../../shop/guides';
import type { Shop } from '../../shop/shop';
import { inLanguage } from './contents/languages';
import { type DemoSheet, SHEETS } from './contents/sheets';
import { type Demo, lookUp } from './demo';

function printSheet({ title, lines }: DemoSheet, accent: string): Promise<Buffer> {
  const font = createRequire(import.meta.url).resolve('dejavu-fonts-ttf/ttf/DejaVuSans.ttf');
  const pdf = new PDFDocument({ font, autoFirstPage: false });
  for (const language of ['sk', 'cs'] as const) {
    pdf.addPage({ size: 'A4', margin: 64 });
    pdf.fontSize(24).fillColor(accent).text(inLanguage(title, language)).moveDown();
    for (const [heading, text] of lines) {
      pdf.fontSize(14).fillColor(accent).text(inLanguage(heading, language)).moveDown(0.3);
      pdf.fontSize(12).fillColor('black').text(inLanguage(text, language)).moveDown(1.4);
    }
  }
  pdf.end();
  return buffer(pdf);
}

export async function addAttachments(shop: Shop, demo: Demo): Promise<void> {
  for (const sheet of SHEETS) {
    const name = inLanguage(sheet.title, 'sk');
    const content = await printSheet(sheet, shop.settings['shop.accent']);
    const id = await saveAttachment(shop, {
      name,
      file: { name: `${slugify(name)}.pdf`, type: 'application/pdf', content },
      picture: lookUp(demo.pictures, sheet.recipe),
    });
    demo.attachments.set(sheet.key, id);
  }
}
