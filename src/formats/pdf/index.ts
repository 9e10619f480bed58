export { type Slip, writeSlips } from './packing-slips';
export type { PdfBlock, PdfDocument, PdfFact, PdfParty, PdfTable } from './types';
export { writePdf } from './write-pdf';
