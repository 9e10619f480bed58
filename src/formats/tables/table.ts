import { fold } from '../../common/text';
import { FileRecord, type Findings, rowCause, unreadableFile } from '../faults';
import type { Source } from '../source';
import { type Sheet, sheetsOf } from './csv';

const MOST_ROWS = 1_000_000;
const MOST_COLUMNS = 2000;

/** The field that a header stands for, if any. A mapping chosen by hand is one too. */
export type FieldOf<Field extends string> = (
  header: string,
  position?: number,
  row?: string[],
) => Field | undefined;

/** Headers as the file spells them, each with the field that it stands for, or '' to drop it. */
export type ColumnMap = Record<string, string>;

export interface Table<Field extends string> {
  /** For recognising a format: unlike `columns`, it never refuses the file. */
  has(field: Field): boolean;
  /** The recognised columns, with their headers as the file spells them. */
  columns: Map<Field, string>;
  /** The rows above the header. */
  above: string[][];
  /** The name that a header was mapped to, or else the header. */
  meaningOf(header: string): string;
  records(findings: Findings): AsyncIterable<FileRecord<Field>>;
}

interface Header<Field> {
  sheet: Sheet;
  sheetIndex: number;
  row: number;
  cells: string[];
  fields: (Field | undefined)[];
  recognised: number;
  /** The names of a workbook's other sheets. */
  others?: string[];
}

export function headerKey(header: string): string {
  return fold(header).replace(/[^\p{L}\p{N}€]/gu, '');
}

/** Matches a field's own name or a synonym, whatever the case, diacritics and punctuation. */
export function bySynonyms<Field extends string>(
  synonyms: Record<Field, string[]>,
): FieldOf<Field> {
  const fields = new Map<string, Field>();
  for (const field of Object.keys(synonyms) as Field[]) {
    for (const name of [field, ...synonyms[field]]) fields.set(headerKey(name), field);
  }
  return (header) => fields.get(headerKey(header));
}

function findHeader<Field extends string>(
  sheets: Sheet[],
  fieldOf: FieldOf<Field>,
): Header<Field> | undefined {
  const candidates = sheets.flatMap((sheet, sheetIndex) =>
    sheet.head.map((cells, index) => {
      const fields = cells.map(fieldOf);
      const recognised = new Set(fields.filter(Boolean)).size;
      return { sheet, sheetIndex, row: index + 1, cells, fields, recognised };
    }),
  );
  const [best] = candidates.sort((a, b) => b.recognised - a.recognised || a.row - b.row);
  if (!best || best.recognised < 2) return undefined;
  const others = sheets.flatMap((sheet) => (sheet === best.sheet ? [] : (sheet.name ?? [])));
  return { ...best, others };
}

function columnsOf<Field>({ cells, fields }: Header<Field>): Map<Field, string> {
  if (cells.length > MOST_COLUMNS) throw unreadableFile('manyColumns', { most: MOST_COLUMNS });
  const columns = new Map<Field, string>();
  for (const [position, second] of cells.entries()) {
    const field = fields[position];
    if (field === undefined) continue;
    const first = columns.get(field);
    if (first !== undefined) throw unreadableFile('sameColumn', { first, second });
    columns.set(field, second);
  }
  return columns;
}

async function* readRecords<Field extends string>(
  header: Header<Field>,
  columns: Map<Field, string>,
  findings: Findings,
): AsyncGenerator<FileRecord<Field>> {
  const known = header.fields.map(Boolean);
  findings.noteLayout?.({ sheet: header.sheetIndex, row: header.row, known });
  if (header.others?.length)
    findings.warn('otherSheets', {
      name: header.sheet.name ?? '',
      names: header.others.join(', '),
    });
  const unread = [...header.cells.keys()].filter((at) => header.cells[at] && !known[at]);
  const filled = new Set<number>();
  const positions = new Map(header.fields.map((field, position) => [field, position]));
  const columnOf = (field: Field): string => columns.get(field) ?? field;
  const width = header.cells.findLastIndex(Boolean) + 1;

  let row = 0;
  for await (const cells of header.sheet.rows()) {
    row += 1;
    if (row > MOST_ROWS) throw unreadableFile('manyRows', { most: MOST_ROWS });
    if (row <= header.row || !cells.some(Boolean)) continue;
    if (header.cells.every((name, position) => name === (cells[position] ?? ''))) continue;
    const lastFilled = cells.findLastIndex(Boolean) + 1;
    if (lastFilled > width) {
      findings.refuse({ row, column: String(lastFilled), cause: rowCause('extraCells') });
      continue;
    }
    for (const position of unread) if (cells[position]) filled.add(position);
    yield new FileRecord(row, (field) => cells[positions.get(field) ?? -1], columnOf);
  }
  const ignored = header.cells.filter((_, position) => filled.has(position));
  if (ignored.length > 0) findings.warn('ignoredColumns', { names: ignored.join(', ') });
}

function checkMap<Field>({ cells, fields }: Header<Field>, map: ColumnMap): void {
  for (const [name, field] of Object.entries(map)) {
    const position = cells.findIndex((cell) => headerKey(cell) === headerKey(name));
    if (position < 0) throw unreadableFile('noColumn', { name });
    if (field && !fields[position]) throw unreadableFile('unknownField', { name: field });
  }
}

export function requireColumns<Field extends string>(table: Table<Field>, fields: Field[]): void {
  const name = fields.find((field) => !table.columns.has(field));
  if (name) throw unreadableFile('unmappedColumn', { name });
}

/** Undefined unless one of the first rows is a header with at least two known columns. */
export function openTable<Field extends string>(
  source: Source,
  fieldOf: FieldOf<Field>,
  map: ColumnMap = {},
): Table<Field> | undefined {
  const mapped = new Map(Object.entries(map).map(([name, field]) => [headerKey(name), field]));
  const rename = (cell: string): string =>
    mapped.size === 0 ? cell : (mapped.get(headerKey(cell)) ?? cell);
  const header = findHeader(sheetsOf(source), (cell, ...place) => fieldOf(rename(cell), ...place));
  if (!header) return undefined;
  let columns: Map<Field, string> | undefined;
  return {
    has: (field) => header.fields.includes(field),
    get columns() {
      if (!columns) checkMap(header, map);
      columns ??= columnsOf(header);
      return columns;
    },
    above: header.sheet.head.slice(0, header.row - 1),
    meaningOf: rename,
    records(findings) {
      return readRecords(header, this.columns, findings);
    },
  };
}
