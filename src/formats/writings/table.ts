import { fold, shorten, slugify } from '../../common/text';
import { type Findings, badText, rowCause } from '../faults';
import { type Source, oneLine } from '../source';
import { type Table, bySynonyms, columnDayParser } from '../tables';
import { parseMoment } from '../tables/moments';
import { openPricelessTable } from '../tables/priceless';
import { cleanWriting, plainWords } from './text';
import { LONGEST_TITLE, type Writing, type WritingFile, type WritingKind } from './types';

const COLUMNS = {
  title: ['post_title', 'nadpis', 'titulok', 'titulek', 'názov', 'název'],
  text: ['content', 'post_content', 'body', 'obsah'],
  excerpt: ['post_excerpt', 'perex', 'úvod'],
  type: ['post_type', 'typ', 'druh'],
  slug: ['post_name'],
  url: ['link', 'permalink', 'adresa', 'old address', 'old URL', 'stará adresa'],
  date: ['post_date', 'dátum'],
  status: ['post_status', 'stav', 'published', 'visible', 'zverejnené', 'zveřejněno'],
  password: ['post_password', 'heslo'],
  category: ['kategória', 'kategorie', 'rubrika'],
  image: ['obrázok', 'obrázek', 'featured image', 'image URL'],
  // A table that has a code is a catalogue.
  code: ['kód', 'sku', 'ean'],
};

type Field = keyof typeof COLUMNS;

const PUBLIC = /^(1([.,]0+)?|ano|yes|true|publish(ed)?|future|(zverejnen|publikovan)[aeoy])$/;
const HIDDEN =
  /^(0([.,]0+)?|nie|ne|no|false|draft|pending|private|trash|koncept|(skryt|s[ou]+kromn)[aey])$/;

function parseKind(text: string): WritingKind {
  if (/^(page|stranka|strana)$/.test(fold(text))) return 'page';
  if (/^(article|post|clanok|clanek|navod)$/.test(fold(text))) return 'article';
  throw badText('writingType', text);
}

function parseIsPublic(text: string): boolean {
  if (!PUBLIC.test(fold(text)) && !HIDDEN.test(fold(text))) throw badText('yesNo', text);
  return PUBLIC.test(fold(text));
}

async function* readTable(table: Table<Field>, findings: Findings): AsyncGenerator<Writing> {
  const parseDay = await columnDayParser(table, 'date');
  const context = {
    gallery: () => [],
    onDropped: (names: string) => findings.warn('shortcodes', { names }),
  };
  const firstRows = new Map<string, number>();
  for await (const record of table.records(findings)) {
    const line = (field: Field): string => oneLine(record.text(field) ?? '');
    const title = record.require('title', (text) => shorten(oneLine(text), LONGEST_TITLE)) ?? '';
    const kind = record.read('type', parseKind) ?? 'article';
    const url = line('url');
    // A title alone is a note or a total under the table.
    if (!url && !line('image') && !line('excerpt')) record.require('text', String);
    const key = `table ${kind} ${url.slice(0, 600) || slugify(line('slug')) || title}`;
    const first = firstRows.get(key);
    if (first) record.refuse(url ? 'url' : 'title', rowCause('repeatedWriting', { row: first }));
    else firstRows.set(key, record.row);
    // Where the file has the column, an empty cell publishes nothing.
    const isOpen = record.read('status', parseIsPublic) ?? !table.has('status');
    const writing = {
      ...{ key, kind, title, slug: line('slug') },
      html: record.read('text', (raw) => cleanWriting(raw, url, context)) ?? '',
      excerpt: plainWords(line('excerpt')),
      category: shorten(line('category'), LONGEST_TITLE),
      cover: line('image') && (URL.parse(line('image'), URL.parse(url)?.href)?.href ?? ''),
      isPublic: isOpen && !line('password'),
      date: record.read('date', (text) => parseMoment(text, parseDay)) ?? undefined,
      addresses: url ? [url] : [],
    };
    if (record.passes(findings)) yield writing;
  }
}

export function openWritingTable(source: Source): WritingFile | undefined {
  const table = openPricelessTable(source, bySynonyms(COLUMNS));
  if (!table?.has('title') || !table.has('text') || table.has('code')) return undefined;
  return { format: 'csv', writings: (findings) => readTable(table, findings) };
}
