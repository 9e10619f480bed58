import type { FeedField, FeedMap } from '../../common/supplier-feeds';
import { type Findings, unreadableFile } from '../faults';
import { type Source, cleanText } from '../source';
import { headerKey, openTable, sheetsOf } from '../tables';
import { refuseOtherShapes } from './outline';
import { readFlatItems } from './xml-items';

/** The mapped values as the file spells them. */
export type FeedRow = { row: number } & Partial<Record<FeedField, string>>;

type Mapped = [FeedField, string][];

/** A renamed element would otherwise read as goods without stock, or as no goods at all. */
function missing(name: string): Error {
  return unreadableFile('feedElement', { name });
}

async function* readXmlRows(
  source: Source,
  item: string,
  mapped: Mapped,
  needed: string[],
): AsyncGenerator<FeedRow> {
  const unseen = new Set(needed);
  let isEmpty = true;
  for await (const { line, values } of readFlatItems(source, item)) {
    const row: FeedRow = { row: line };
    for (const [field, path] of mapped) {
      const value = values.get(path);
      if (value === undefined) continue;
      // Programs group no thousands, so 1.234 is no riddle here.
      const isPrice = field === 'price' || field === 'purchase';
      row[field] = isPrice ? cleanText(value).replace(/^\d+[.,]\d{3}$/, '$&0') : cleanText(value);
      unseen.delete(path);
    }
    isEmpty = false;
    yield row;
  }
  const [name] = unseen;
  if (name && !isEmpty) throw missing(name);
}

async function* readTableRows(
  source: Source,
  mapped: Mapped,
  needed: string[],
  findings: Findings,
): AsyncGenerator<FeedRow> {
  const columns = mapped.map(([field, header]) => [field, headerKey(header)] as const);
  const keys = new Set(columns.map(([, key]) => key));
  const table = openTable(source, (cell) =>
    keys.has(headerKey(cell)) ? headerKey(cell) : undefined,
  );
  if (!table) {
    const cells = new Set(sheetsOf(source).flatMap(({ head }) => head.flat().map(headerKey)));
    const name = needed.find((header) => !cells.has(headerKey(header)));
    throw name ? missing(name) : unreadableFile('feedHeader');
  }
  const name = needed.find((header) => !table.has(headerKey(header)));
  if (name) throw missing(name);
  for await (const record of table.records(findings)) {
    const row: FeedRow = { row: record.row };
    for (const [field, key] of columns) row[field] = record.text(key);
    yield row;
  }
}

/** Refuses a file that lacks one of the `needed` fields throughout. */
export function readFeedRows(
  source: Source,
  { item = '', map, needed }: { item?: string; map: FeedMap; needed: FeedField[] },
  findings: Findings,
): AsyncIterable<FeedRow> {
  refuseOtherShapes(source);
  const mapped = Object.entries(map) as Mapped;
  const names = needed.flatMap((field) => map[field] ?? []);
  if (source.shape === 'table') return readTableRows(source, mapped, names, findings);
  if (!item) throw missing(names[0] ?? '');
  return readXmlRows(source, item, mapped, names);
}
