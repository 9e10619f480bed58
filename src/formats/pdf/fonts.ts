import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { MINUTE } from '../../common/dates';
import type { Sheet } from './sheet';

/** The fonts built into PDF lack Slovak, Czech, Hungarian and Romanian letters. */
const FILES = {
  regular: 'DejaVuSansCondensed',
  bold: 'DejaVuSansCondensed-Bold',
  display: 'DejaVuSerifCondensed-Bold',
};

type Fonts = [name: string, font: unknown][];

/** Parsing the fonts is most of a document's cost, so a run of documents shares them. */
let shared: Promise<Fonts> | undefined;

async function parseFonts(): Promise<Fonts> {
  // They hold megabytes, which an idle shop should get back.
  setTimeout(() => (shared = undefined), MINUTE).unref();
  const { create } = await import('fontkit');
  const { resolve } = createRequire(import.meta.url);
  return Object.entries(FILES).map(([name, file]) => [
    name,
    create(readFileSync(resolve(`dejavu-fonts-ttf/ttf/${file}.ttf`))),
  ]);
}

export async function registerFonts(sheet: Sheet): Promise<void> {
  shared ??= parseFonts();
  // PDFKit takes a parsed font, which its types do not say.
  for (const [name, font] of await shared) sheet.registerFont(name, font as Buffer);
}
