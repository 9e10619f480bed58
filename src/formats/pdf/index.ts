export { writeGiftCard } from './gift-card';
export { type Slip, writeSlips } from './packing-slips';
export type { PdfBlock, PdfBrand, PdfDocument, PdfFact, PdfParty, PdfTable } from './types';
export { writePdf } from './write-pdf';
