import { Readable, pipeline } from 'node:stream';
import { CsvError, type Options, parse } from 'csv-parse';
import { parse as parseAtOnce } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { unreadableFile } from '../faults';
import { type Source, cleanText } from '../source';
import type { Worksheet } from './xlsx';

const SEPARATORS = [',', ';', '\t'];
const MOST_ROW_BYTES = 2_000_000;
/** mBank writes nearly forty rows above its header. */
const HEAD_ROWS = 50;

/** Rows of cells, whatever kind of file holds them. Empty rows count, as in a spreadsheet. */
export interface Sheet {
  /** Of a workbook's sheet. */
  name?: string;
  /** The first rows, among which the header is sought. */
  head: string[][];
  rows(): AsyncIterable<string[]>;
}

const RULES: Options = {
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  trim: true,
  max_record_size: MOST_ROW_BYTES,
};

/** What a spreadsheet would run, and what looks like such a cell once it is guarded. */
const FORMULA = /^[\s']*[=+\-@]/;

function readCell(cell: string): string {
  if (!cell) return cell;
  // `="007"` is how other programs keep a spreadsheet from dropping the zeros.
  if (/^="[^"]*"$/.test(cell)) return cleanText(cell.slice(2, -1));
  return cleanText(cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell);
}

function readHead(source: Source, delimiter: string): string[][] {
  const rows = parseAtOnce(source.head, {
    ...RULES,
    delimiter,
    to: HEAD_ROWS,
    skip_records_with_error: true,
  });
  return rows.map((cells) => cells.map(readCell));
}

async function* readRows(source: Source, delimiter: string): AsyncGenerator<string[]> {
  const parser = parse({ ...RULES, delimiter });
  // A failure of the source destroys the parser, so it surfaces in the loop.
  pipeline(Readable.from(source.text()), parser, () => undefined);
  try {
    for await (const cells of parser as AsyncIterable<string[]>) yield cells.map(readCell);
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const name = error.code === 'CSV_MAX_RECORD_SIZE' ? 'longRow' : 'quotes';
    throw unreadableFile(name, { row: parser.info.records + 1 });
  }
}

function workbookSheet({ name, cells }: Worksheet): Sheet {
  return {
    name,
    head: cells.slice(0, HEAD_ROWS).map((row) => row.map(readCell)),
    async *rows() {
      for (const row of cells) yield row.map(readCell);
    },
  };
}

function splitSource(source: Source): Sheet[] {
  if (source.shape !== 'table') return [];
  if (source.sheets) return source.sheets.map(workbookSheet);
  return SEPARATORS.map((separator) => ({
    head: readHead(source, separator),
    rows: () => readRows(source, separator),
  }));
}

/** Every format asks in turn whether the file is its own, and shoppers wait meanwhile. */
const sheetsBySource = new WeakMap<Source, Sheet[]>();

/** A workbook's sheets, or a text as each separator would split it. The header then shows which one is right. */
export function sheetsOf(source: Source): Sheet[] {
  const sheets = sheetsBySource.get(source) ?? splitSource(source);
  sheetsBySource.set(source, sheets);
  return sheets;
}

export type Cell = string | number | null;

/** Tells a spreadsheet that the file is UTF-8. */
export const CSV_START = '\ufeff';

/** Text that a spreadsheet would take for a formula gets an apostrophe, which reading removes. */
export function writeCsvRows(rows: Cell[][], separator = ','): string {
  return stringify(rows, {
    delimiter: separator,
    record_delimiter: '\r\n',
    // A spreadsheet may split at any separator, and the rest could then begin a formula.
    quoted_match: /[,;\t\r\n]/,
    cast: {
      string: (text) => (FORMULA.test(text) ? `'${text}` : text),
      // A spreadsheet that splits at semicolons reads `4.9` as the fourth of September.
      number: (value) => String(value).replace('.', separator === ';' ? ',' : '.'),
    },
  });
}
