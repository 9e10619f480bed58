/** Reviews from Heureka's two exports, or from a table. */
import { createHash } from 'node:crypto';
import { type Instant, SECOND } from '../common/dates';
import type { Language } from '../common/markets';
import { fold, shorten } from '../common/text';
import { htmlToText, toSafeHtml } from '../platform/html';
import { parseCode, parseEan, parseYesNo, textUpTo } from './catalog/values';
import { FileRecord, type Findings, badText } from './faults';
import { type Source, oneLine } from './source';
import { type Table, bySynonyms, columnDayParser, parseCount, parseNumber, within } from './tables';
import { parseMoment } from './tables/moments';
import { openPricelessTable } from './tables/priceless';
import { type XmlElement, childText, childrenNamed, readXmlRecords, xmlOutline } from './xml';

const COLUMNS = {
  rating: ['hodnotenie', 'hodnocení', 'stars', 'hviezdičky', 'hvězdičky', 'review_score', 'score'],
  name: ['meno', 'jméno', 'autor', 'author', 'reviewer', 'comment_author', 'display_name'],
  text: ['review', 'recenzia', 'recenze', 'komentár', 'comment_content', 'review_content'],
  pros: ['klady', 'výhody', 'plusy'],
  cons: ['zápory', 'nevýhody', 'mínusy'],
  recommends: ['odporúča', 'doporučuje'],
  date: ['dátum', 'created_at', 'comment_date', 'date_created'],
  code: ['kód', 'kód produktu', 'product code', 'sku', 'product_sku'],
  ean: ['gtin'],
  url: ['product_url', 'adresa', 'stará adresa', 'old address'],
  product: ['produkt', 'product name', 'product_title'],
  product_id: ['comment_post_ID'],
  source: ['zdroj'],
  status: ['stav', 'approved', 'comment_approved', 'schválené', 'schváleno', 'visible'],
};

type Field = keyof typeof COLUMNS;

export interface ReviewRecord {
  row: number;
  /** The same in every export that holds this review. */
  id: string;
  /** Empty where the file does not name one. */
  source: string;
  name: string;
  rating: number | null;
  text: string;
  pros: string;
  cons: string;
  recommends: boolean | null;
  createdAt?: Instant;
  status: 'approved' | 'pending' | 'rejected';
  /** Missing in a review of the shop. */
  product?: { code: string; ean: string; url: string; label: string; column: string };
}

export interface ReviewFile {
  format: 'heureka' | 'csv';
  language: Language;
  records(findings: Findings): AsyncIterable<ReviewRecord>;
}

const STATUSES: [ReviewRecord['status'], RegExp][] = [
  ['approved', /^(1([.,]0+)?|ano|yes|true|approved|publish(ed)?|schvalen[aeoy])$/],
  ['pending', /^(0([.,]0+)?|nie|ne|no|false|pending|hold|unapproved|caka|ceka)$/],
  ['rejected', /^(spam|trash|rejected|zamietnut[aey]|zamitnut[aeoy])$/],
];

function parseStatus(text: string): ReviewRecord['status'] {
  const [status] = STATUSES.find(([, words]) => words.test(fold(text))) ?? [];
  if (!status) throw badText('reviewStatus', text);
  return status;
}

/** Half a star is dropped, so that no review looks better than it was given. Zero is no rating. */
function parseStars(text: string): number | null {
  const stars = within(parseNumber(text.replace(/ ?(\/ ?5|★|\*)$/, '')), 0, 5);
  return stars === 0 ? null : Math.max(1, Math.floor(stars));
}

/** WooCommerce keeps a review as HTML. */
function parseText(text: string): string {
  if (!/<\/(p|div|strong|em|a)>|<br ?\/?>/i.test(text)) return textUpTo(20_000)(text);
  const lines = toSafeHtml(text).split(/<br \/>|<\/p>/);
  return textUpTo(20_000)(lines.map(htmlToText).filter(Boolean).join('\n'));
}

/** The page gives each line its own plus or minus. */
function parsePoints(text: string): string {
  return parseText(text).replace(/^[-+•*] *(?=\p{L})/gmu, '');
}

function readProduct(record: FileRecord<Field>): ReviewRecord['product'] {
  const field = (['code', 'ean', 'url', 'product', 'product_id'] as const).find((name) =>
    record.text(name),
  );
  if (!field) return undefined;
  // A WooCommerce product without a code got one from its number, which is no code by itself.
  const madeCode = record.text('product_id') && `woo-${record.text('product_id')}`;
  return {
    code: record.read('code', parseCode) ?? (madeCode || (record.text('product') ?? '')),
    ean: record.read('ean', parseEan) ?? '',
    url: record.text('url') ?? '',
    label: shorten(oneLine(record.text('product') || (record.text(field) ?? '')), 60),
    column: record.columnOf(field),
  };
}

function readReview(
  record: FileRecord<Field>,
  parseDate: (text: string) => Instant,
): Omit<ReviewRecord, 'id'> {
  return {
    row: record.row,
    source: shorten(oneLine(record.text('source') ?? ''), 40),
    name: shorten(oneLine(record.text('name') ?? ''), 99),
    rating: record.read('rating', parseStars) ?? null,
    text: record.read('text', parseText) ?? '',
    pros: record.read('pros', parsePoints) ?? '',
    cons: record.read('cons', parsePoints) ?? '',
    recommends: record.read('recommends', parseYesNo) ?? null,
    createdAt: record.read('date', parseDate) ?? undefined,
    status: record.read('status', parseStatus) ?? 'approved',
    product: readProduct(record),
  };
}

function digestOf(...parts: unknown[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('base64url').slice(0, 22);
}

function saysAnything({ rating, text, pros, cons, recommends }: Omit<ReviewRecord, 'id'>): boolean {
  return Boolean(rating ?? (text || pros || cons)) || recommends !== null;
}

async function* readTable(table: Table<Field>, findings: Findings): AsyncGenerator<ReviewRecord> {
  const parseDay = await columnDayParser(table, 'date');
  const times = new Map<string, number>();
  for await (const record of table.records(findings)) {
    const review = readReview(record, (text) => parseMoment(text, parseDay));
    if (!saysAnything(review) && record.faults.length === 0) record.require('text', String);
    if (!record.passes(findings)) continue;
    const { name, rating, text, pros, cons, createdAt, product } = review;
    const words = [name, text, pros, cons].map(oneLine);
    const digest = digestOf(words, rating, createdAt);
    // Two nameless ratings of one day can be alike in everything.
    const twin = `${digest} ${product?.label}`;
    times.set(twin, (times.get(twin) ?? 0) + 1);
    yield { ...review, id: `table ${digest} ${times.get(twin)}` };
  }
}

const OF_REVIEW: Partial<Record<Field, string>> = {
  ...{ name: 'name', text: 'summary', pros: 'pros', cons: 'cons' },
  ...{ recommends: 'recommends', date: 'unix_timestamp' },
};
const OF_PRODUCT: Partial<Record<Field, string>> = {
  ...{ code: 'productno', ean: 'ean', url: 'url', product: 'product_name' },
};
const LAST_TIMESTAMP = 4_000_000_000;

function heurekaRecord(review: XmlElement, product?: XmlElement): FileRecord<Field> {
  const own = { ...OF_REVIEW, rating: product ? 'rating' : 'total_rating' };
  const text = (field: Field): string | undefined =>
    childText(review, own[field] ?? '') ?? (product && childText(product, OF_PRODUCT[field] ?? ''));
  return new FileRecord(review.line, text, (field) => own[field] ?? OF_PRODUCT[field] ?? field);
}

async function* readHeureka(
  source: Source,
  isOfProducts: boolean,
  findings: Findings,
): AsyncGenerator<ReviewRecord> {
  const parseDate = (text: string): Instant => within(parseCount(text), 0, LAST_TIMESTAMP) * SECOND;
  for await (const element of readXmlRecords(source, isOfProducts ? 'product' : 'review')) {
    const reviews = isOfProducts
      ? childrenNamed(element, 'reviews').flatMap((list) => childrenNamed(list, 'review'))
      : [element];
    for (const each of reviews) {
      const record = heurekaRecord(each, isOfProducts ? element : undefined);
      const review = readReview(record, parseDate);
      if (isOfProducts && !review.product) record.require('url', String);
      if (childText(each, 'reaction')) findings.warn('reviewReplies');
      if (!record.passes(findings) || !saysAnything(review)) continue;
      const id = childText(each, 'rating_id') || digestOf(review.name, review.text, review.pros);
      yield { ...review, source: 'Heureka', id: `heureka ${id.slice(0, 40)}` };
    }
  }
}

/** By the letters that only one of the two languages has. */
function languageOf({ head }: Source): Language {
  const count = (letters: RegExp): number => head.match(letters)?.length ?? 0;
  return count(/[řěů]/g) > count(/[ľôäĺŕ]/g) ? 'cs' : 'sk';
}

export function openReviews(source: Source): ReviewFile | undefined {
  const outline = xmlOutline(source);
  const isOfProducts = outline[0] === 'products' && outline.includes('reviews');
  if (isOfProducts || outline[0] === 'reviews') {
    const records: ReviewFile['records'] = (findings) =>
      readHeureka(source, isOfProducts, findings);
    return { format: 'heureka', language: languageOf(source), records };
  }
  const table = openPricelessTable(source, bySynonyms(COLUMNS));
  if (!table?.has('rating') || !(table.has('text') || table.has('pros'))) return undefined;
  return {
    format: 'csv',
    language: languageOf(source),
    records: (findings) => readTable(table, findings),
  };
}
