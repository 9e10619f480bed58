import { setTimeout } from 'node:timers/promises';
import {
  DOCUMENT_FORMATS,
  type DocumentFormat,
  type Month,
  type MonthPart,
  isBusiness,
  monthTablesOf,
} from '../../common/accounting';
import type { Language } from '../../common/markets';
import { conflict, notFound } from '../../common/refusal';
import { type ZipEntry, writeZip } from '../../formats/accounting';
import { translator } from '../../platform/translations';
import { hasGiftCards } from '../gift-cards';
import { hasBusinessBuyer, listDocumentIds, readDocuments } from './month-documents';
import type { Shop } from '../shop';
import { invoicePdf } from '../documents';
import { documentFile } from './document-file';
import { writeMonthPohoda } from './month-pohoda';
import { type MonthBooks, writeMonthTable } from './month-tables';

export interface MonthFile {
  name: string;
  type: string;
  content: AsyncIterable<string | Uint8Array>;
}

/** A zip holds 65,535 files, and the whole month has three for each document. */
const MOST_DOCUMENTS = { all: 20_000, isdoc: 60_000, ubl: 60_000 };

/** Milliseconds. A page needs several turns of the event loop, and must not meet a PDF in each. */
const PAUSE_AFTER_PDF = 10;

async function* dataEntries(books: MonthBooks, format: DocumentFormat): AsyncGenerator<ZipEntry> {
  for await (const batch of readDocuments(books.shop, books.documentIds)) {
    for (const { invoice, order } of batch) {
      if (format === 'ubl' && !isBusiness(invoice.buyer)) continue;
      const { name, body } = await documentFile(books.shop, format, invoice, order);
      yield { name: `${format}/${name}`, content: [body] };
    }
  }
}

async function* pdfEntries({ shop, documentIds }: MonthBooks): AsyncGenerator<ZipEntry> {
  for await (const batch of readDocuments(shop, documentIds)) {
    for (const { invoice, order } of batch) {
      const { body } = await invoicePdf(shop, invoice, order);
      yield { name: `pdf/${invoice.number}.pdf`, content: [body] };
      await setTimeout(PAUSE_AFTER_PDF);
    }
  }
}

function fileName({ t, month }: MonthBooks, part: MonthPart, extension: string): string {
  return `${t(`admin-accounting.file.${part}`)}-${month}.${extension}`;
}

async function* allEntries(books: MonthBooks): AsyncGenerator<ZipEntry> {
  for (const table of monthTablesOf(await hasGiftCards(books.shop))) {
    yield { name: fileName(books, table, 'csv'), content: writeMonthTable(books, table) };
  }
  if (books.documentIds.length === 0) return;
  yield { name: fileName(books, 'pohoda', 'xml'), content: writeMonthPohoda(books) };
  for (const format of DOCUMENT_FORMATS) yield* dataEntries(books, format);
  yield* pdfEntries(books);
}

function requireDocuments({ documentIds }: MonthBooks): void {
  if (documentIds.length === 0) throw notFound('admin-accounting.empty');
}

function zipFile(books: MonthBooks, part: 'all' | DocumentFormat): MonthFile {
  const most = MOST_DOCUMENTS[part];
  if (books.documentIds.length > most) {
    throw conflict('too_many_documents', { key: 'admin-accounting.tooMany', values: { most } });
  }
  if (part !== 'all') requireDocuments(books);
  const content = writeZip(part === 'all' ? allEntries(books) : dataEntries(books, part));
  return { name: fileName(books, part, 'zip'), type: 'application/zip', content };
}

/** Refuses at once what cannot be written. The content is made only as fast as it is read. */
export async function monthFile(
  shop: Shop,
  month: Month,
  part: MonthPart,
  language: Language,
): Promise<MonthFile> {
  const documentIds = await listDocumentIds(shop, month);
  const books = { shop, t: translator(language), month, documentIds };
  if (part === 'ubl' && documentIds.length > 0 && !(await hasBusinessBuyer(shop, documentIds))) {
    throw notFound('admin-accounting.noBusiness');
  }
  if (part === 'all' || part === 'isdoc' || part === 'ubl') return zipFile(books, part);
  if (part === 'pohoda') {
    requireDocuments(books);
    const type = 'application/xml; charset=windows-1250';
    return { name: fileName(books, part, 'xml'), type, content: writeMonthPohoda(books) };
  }
  const type = 'text/csv; charset=utf-8';
  return { name: fileName(books, part, 'csv'), type, content: writeMonthTable(books, part) };
}
