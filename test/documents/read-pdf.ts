import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';

/** The words of each page, with all spacing made plain. */
export async function readPdf(bytes): Promise<string[]> {
  const pdf = await getDocument({ data: new Uint8Array(bytes), verbosity: 0 }).promise;
  const pages = [];
  for (let number = 1; number <= pdf.numPages; number += 1) {
    const { items } = await (await pdf.getPage(number)).getTextContent();
    const words = items.map((item) => ('str' in item ? item.str : ''));
    pages.push(words.join(' ').replace(/\s+/g, ' '));
  }
  await pdf.destroy();
  return pages;
}
