import { Refusal } from '../../common/refusal';
import { unreadableFile } from '../faults';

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
    if (parts.size >= MOST_PARTS) throw tooLarge();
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
      if (size > MOST_MEGABYTES * 1_000_000) throw tooLarge();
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
function checkArea(xml: string): Buffer {
  let [rows, columns] = [1, 1];
  for (const address of addressesIn(xml)) {
    const [, letters = '', row] = /^([A-Z]*)(\d+)$/.exec(address) ?? [];
    if (!row) throw unreadableFile('brokenWorkbook');
    rows = Math.max(rows, Number(row));
    columns = Math.max(columns, columnNumber(letters));
  }
  if (rows * columns > MOST_CELLS) throw tooLarge();
  return Buffer.from(xml.replace(/<\/?(\w+:)?dimension\b[^<>]*>/g, ''));
}

/** The reader would take `#N/A` for an empty cell, and an empty cell clears a value. */
function errorsAsText(xml: string): string {
  return xml.replace(/<(\w+:)?c\s[^<>]*>/g, (tag) => tag.replace(/(\st=["'])e(?=["'])/, '$1str'));
}

/** As a spreadsheet shows it. A fourth decimal keeps 1.299 from looking like a thousand. */
function writeNumber(stored: string): string {
  const text = String(Number(Number(stored).toPrecision(15)));
  return /^-?[1-9]\d{0,2}\.\d{3}$/.test(text) ? `${text}0` : text;
}

function writeCell(cell: unknown): string {
  if (cell instanceof Date) return cell.toISOString().slice(0, 10);
  if (typeof cell === 'boolean') return cell ? '1' : '0';
  return typeof cell === 'string' ? cell : '';
}

async function readFirstSheet(bytes: AsyncIterable<Buffer>): Promise<string[][] | undefined> {
  const parts = await unpack(bytes);
  if (!parts.has('xl/workbook.xml')) return undefined;
  const checked = [...parts]
    .filter(([name]) => /\.(xml|rels)$/.test(name))
    .map(
      ([name, pieces]) =>
        [name, checkArea(errorsAsText(Buffer.concat(pieces).toString()))] as const,
    );
  const { zipSync } = await import('fflate');
  const { readSheet } = await import('read-excel-file/node');
  // The reader gets a new archive of what was measured, never the file itself.
  const archive = Buffer.from(zipSync(Object.fromEntries(checked), { level: 0 }));
  const rows = await readSheet(archive, { parseNumber: writeNumber });
  return rows.map((cells) => cells.map(writeCell));
}

/** The rows of the first sheet. Undefined for an archive that is no workbook. */
export async function readWorkbook(bytes: AsyncIterable<Buffer>): Promise<string[][] | undefined> {
  try {
    return await readFirstSheet(bytes);
  } catch (error) {
    throw error instanceof Refusal ? error : unreadableFile('brokenWorkbook');
  }
}
