import { Refusal } from '../../common/refusal';
import { unreadableFile } from '../faults';
import { applyCellFormats, readCellFormats, writeNumber } from './cell-formats';

export interface Worksheet {
  name: string;
  cells: string[][];
}

const MOST_MEGABYTES = 50;
const MOST_PARTS = 2000;
const MOST_CELLS = 5_000_000;

/** Deflate expands a thousandfold at most, so one step cannot overshoot the limit by much. */
const STEP_BYTES = 8192;

function tooLarge(): Refusal {
  return unreadableFile('largeWorkbook', { most: MOST_MEGABYTES });
}

/** Counts the bytes as they come out, because the sizes that an archive declares can lie. */
async function unpack(bytes: AsyncIterable<Buffer>): Promise<Map<string, Uint8Array[]>> {
  const { Unzip, UnzipInflate } = await import('fflate');
  const parts = new Map<string, Uint8Array[]>();
  let size = 0;
  const archive = new Unzip((file) => {
    const pieces: Uint8Array[] = [];
    parts.set(file.name, pieces);
    file.ondata = (error, piece) => {
      if (error) throw error;
      size += piece.length;
      pieces.push(piece);
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for await (const part of bytes) {
    for (let start = 0; start < part.length; start += STEP_BYTES) {
      archive.push(part.subarray(start, start + STEP_BYTES));
      if (size <= MOST_MEGABYTES * 1_000_000 && parts.size <= MOST_PARTS) continue;
      if ([...parts.keys()].some((name) => name.startsWith('xl/'))) throw tooLarge();
      return new Map();
    }
  }
  archive.push(new Uint8Array(), true);
  return parts;
}

function columnNumber(letters: string): number {
  return Array.from(letters).reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
}

function* addressesIn(xml: string): Generator<string> {
  for (const [tag] of xml.matchAll(/<([^\s<>:]+:)?(c|row)\s[^<]*/g)) {
    for (const [, address = ''] of tag.matchAll(/[\s:"']r\s*=\s*["']([^"']*)/g)) yield address;
  }
}

/** One far cell, or a declared size, would make the reader fill the whole area with empty cells. */
function areaOf(xml: string): number {
  let [rows, columns] = [1, 1];
  for (const address of addressesIn(xml)) {
    const [, letters = '', row] = /^([A-Z]*)(\d+)$/.exec(address) ?? [];
    if (!row) throw unreadableFile('brokenWorkbook');
    rows = Math.max(rows, Number(row));
    columns = Math.max(columns, columnNumber(letters));
  }
  return rows * columns;
}

function withoutDeclaredSize(xml: string): string {
  return xml.replace(/<\/?(\w+:)?dimension\b[^<>]*>/g, '');
}

/** The reader would take `#N/A` for an empty cell, and an empty cell clears a value. */
function errorsAsText(xml: string): string {
  return xml.replace(/<(\w+:)?c\s[^<>]*>/g, (tag) => tag.replace(/(\st=["'])e(?=["'])/, '$1str'));
}

function writeCell(cell: unknown): string {
  if (cell instanceof Date) return cell.toISOString().slice(0, 10);
  if (typeof cell === 'boolean') return cell ? '1' : '0';
  return typeof cell === 'string' ? cell : '';
}

async function readSheets(bytes: AsyncIterable<Buffer>): Promise<Worksheet[] | undefined> {
  const parts = await unpack(bytes);
  if (!parts.has('xl/workbook.xml')) return undefined;
  const textOf = (name: string): string => Buffer.concat(parts.get(name) ?? []).toString();
  const formats = readCellFormats(textOf('xl/styles.xml'));
  const checked: Record<string, Buffer> = {};
  let area = 0;
  for (const name of [...parts.keys()].filter((each) => /\.(xml|rels)$/.test(each))) {
    const xml = textOf(name);
    // This part lists the cells that have formulas, and is no sheet.
    if (name === 'xl/calcChain.xml') continue;
    area += areaOf(xml);
    if (area > MOST_CELLS) throw tooLarge();
    checked[name] = Buffer.from(applyCellFormats(errorsAsText(withoutDeclaredSize(xml)), formats));
  }
  const { zipSync } = await import('fflate');
  const { default: readAllSheets } = await import('read-excel-file/node');
  // The reader gets a new archive of what was measured, never the file itself.
  const archive = Buffer.from(zipSync(checked, { level: 0 }));
  const sheets = await readAllSheets(archive, { parseNumber: (text) => writeNumber(Number(text)) });
  return sheets
    .map(({ sheet, data }) => ({ name: sheet, cells: data.map((row) => row.map(writeCell)) }))
    .filter(({ cells }) => cells.some((row) => row.some(Boolean)));
}

/** The sheets that hold anything. Undefined for an archive that is no workbook. */
export async function readWorkbook(bytes: AsyncIterable<Buffer>): Promise<Worksheet[] | undefined> {
  try {
    return await readSheets(bytes);
  } catch (error) {
    throw error instanceof Refusal ? error : unreadableFile('brokenWorkbook');
  }
}
