import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import sharp from 'sharp';

export const CALLS = '/api/consumer/seller';

export function drawPng(width = 40, height = 40) {
  return sharp({ create: { width, height, channels: 3, background: 'pink' } })
    .png()
    .toBuffer();
}

export function printPdf(...pages) {
  const pdf = new PDFDocument({ autoFirstPage: false });
  for (const text of pages) pdf.addPage().text(text);
  pdf.end();
  return buffer(pdf);
}

/** `files` maps a field to a file's name and content. */
export function multipart(fields, files = {}) {
  const body = new FormData();
  for (const [name, value] of Object.entries(fields)) {
    for (const each of [value].flat()) body.append(name, String(each));
  }
  for (const [field, [name, content]] of Object.entries<[string, Buffer]>(files)) {
    body.append(field, new Blob([new Uint8Array(content)]), name);
  }
  return body;
}
