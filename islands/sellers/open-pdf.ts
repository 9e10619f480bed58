import { GlobalWorkerOptions, getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';

const SCALE = 1.5;

export interface OpenPdf {
  pageCount: number;
  /** The page as the address of a picture. */
  draw(page: number): Promise<string>;
}

/** Import it lazily: the reader is larger than the rest of the shop's scripts together. */
export async function openPdf(url: string): Promise<OpenPdf> {
  const worker = new URL('pdfjs-dist/legacy/build/pdf.worker.min.mjs', import.meta.url);
  GlobalWorkerOptions.workerSrc = worker.href;
  const pdf = await getDocument({ url, verbosity: 0 }).promise;
  return {
    pageCount: pdf.numPages,
    async draw(number) {
      const page = await pdf.getPage(number);
      const viewport = page.getViewport({ scale: SCALE });
      const canvas = document.createElement('canvas');
      canvas.width = viewport.width;
      canvas.height = viewport.height;
      await page.render({ canvas, viewport }).promise;
      return canvas.toDataURL();
    },
  };
}
