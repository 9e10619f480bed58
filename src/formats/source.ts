import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { stripVTControlCharacters } from 'node:util';
import iconv from 'iconv-lite';
import { unreadableFile } from './faults';
import { type Worksheet, readWorkbook } from './tables/xlsx';

const MOST_MEGABYTES = 500;
const HEAD_LENGTH = 128 * 1024;
const MOST_STRAY_CONTROLS = 8;
const CHUNK_BYTES = 64 * 1024;
/** A byte order mark, or two letters with a zero byte each. */
const UTF_16_START = /^(\xff\xfe|\xfe\xff|([^\0]\0){2}|(\0[^\0]){2})/;

export type FileShape = 'table' | 'xml' | 'json' | 'binary';

/** A file that readers can recognise by its beginning, and then stream. */
export interface Source {
  shape: FileShape;
  /** The first 128,000 characters or so. */
  head: string;
  bytes(): AsyncIterable<Buffer>;
  text(): AsyncIterable<string>;
  /** When the file is a workbook. */
  sheets?: Worksheet[];
  /** The first bytes, a character for each, by which a file that is no text is known. */
  signature: string;
}

function refuseLarge(size: number): void {
  if (size > MOST_MEGABYTES * 1_000_000) throw unreadableFile('tooLarge', { most: MOST_MEGABYTES });
}

async function isUtf8(bytes: AsyncIterable<Buffer>): Promise<boolean> {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  try {
    for await (const part of bytes) decoder.decode(part, { stream: true });
    decoder.decode();
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_ENCODING_INVALID_ENCODED_DATA') return false;
    throw error;
  }
}

/**
 * The detectors chardet and jschardet take short Slovak tables for Western or Baltic text. So what
 * is not Unicode, and declares nothing, is Windows-1250: what Excel and the banks write here.
 */
async function encodingOf(bytes: Source['bytes'], start: string): Promise<string> {
  if (UTF_16_START.test(start)) return 'utf-16';
  // Editors save as UTF-8 without correcting the declaration, so the bytes are trusted first.
  if (await isUtf8(bytes())) return 'utf-8';
  if (start.startsWith('\xef\xbb\xbf')) throw unreadableFile('mixedEncoding');
  const [, declared = ''] = /<\?xml[^>]*encoding=["']([\w-]+)/.exec(start) ?? [];
  return !/^utf/i.test(declared) && iconv.encodingExists(declared) ? declared : 'windows-1250';
}

async function* decode(bytes: AsyncIterable<Buffer>, encoding: string): AsyncGenerator<string> {
  const decoder = iconv.getDecoder(encoding);
  // Files that were joined or printed by a script have byte order marks in odd places.
  for await (const part of bytes) yield decoder.write(part).replaceAll('\ufeff', '');
  yield decoder.end() ?? '';
}

function shapeOf(head: string): FileShape {
  const controls = head.slice(0, 1000).match(/[^\P{Cc}\s]/gu) ?? [];
  if (controls.length > MOST_STRAY_CONTROLS || head.startsWith('%PDF')) return 'binary';
  if (/^\s*</.test(head)) return 'xml';
  return /^\s*(\{\s*["}]|\[\s*[{\]])/.test(head) ? 'json' : 'table';
}

async function signatureOf(bytes: AsyncIterable<Buffer>): Promise<string> {
  for await (const part of bytes) return part.toString('latin1', 0, 200);
  return '';
}

async function openSource(bytes: Source['bytes']): Promise<Source> {
  const signature = await signatureOf(bytes());
  const encoding = await encodingOf(bytes, signature);
  const text = (): AsyncIterable<string> => decode(bytes(), encoding);
  let head = '';
  for await (const part of text()) {
    head += part;
    if (head.length >= HEAD_LENGTH) break;
  }
  if (!head.trim()) throw unreadableFile('empty');
  const sheets = head.startsWith('PK\x03\x04') ? await readWorkbook(bytes()) : undefined;
  if (sheets?.length === 0) throw unreadableFile('empty');
  return { shape: sheets ? 'table' : shapeOf(head), head, bytes, text, sheets, signature };
}

function openParts(parts: Buffer[]): Promise<Source> {
  return openSource(async function* () {
    yield* parts;
  });
}

export async function openBuffer(content: Buffer): Promise<Source> {
  refuseLarge(content.length);
  const parts: Buffer[] = [];
  for (let start = 0; start < content.length; start += CHUNK_BYTES) {
    parts.push(content.subarray(start, start + CHUNK_BYTES));
  }
  return openParts(parts);
}

export async function openFile(path: string): Promise<Source> {
  const facts = await stat(path);
  refuseLarge(facts.size);
  if (facts.isFile()) return openSource(() => createReadStream(path));

  // A pipe can be read only once.
  const parts: Buffer[] = [];
  let size = 0;
  for await (const part of createReadStream(path) as AsyncIterable<Buffer>) {
    size += part.length;
    refuseLarge(size);
    parts.push(part);
  }
  return openParts(parts);
}

/** Without padding and control characters, with one kind of line end and composed letters. */
export function cleanText(text: string): string {
  if (!/[^\x20-\x7e\xc0-\u017f]/.test(text)) return text.trim();
  return stripVTControlCharacters(text)
    .replace(/\r\n?/g, '\n')
    .replace(/[^\P{Cc}\n\t]|\u200b/gu, '')
    .normalize()
    .trim();
}

/** For names, in which a line break, a tab or a no-break space is only a space. */
export function oneLine(text: string): string {
  return cleanText(text).replace(/\s{2,}|[^\S ]/g, ' ');
}
