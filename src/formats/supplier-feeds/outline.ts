import type { FeedOutline } from '../../common/supplier-feeds';
import { shorten } from '../../common/text';
import { type TableLayout, unreadableFile } from '../faults';
import { type Source, oneLine } from '../source';
import { sheetsOf } from '../tables';
import { guessLayout, sampleColumns } from '../tables/layout';
import { type ElementCount, countXmlElements, xmlOutline } from '../xml';
import { guessMap } from './known-names';
import { readFlatItems } from './xml-items';

const SAMPLES = 3;
const LONGEST_SAMPLE = 40;
const LONGEST_PATH = 200;
const MOST_FIELDS = 200;
const MOST_CANDIDATES = 20;
const MOST_SAMPLED_ITEMS = 2000;
const USUAL_ITEM = /^(shopitem|item|product|produkt|offer|entry)$/i;

/** A sign-in page or an error page, which servers also send with the status 200. */
export function refuseOtherShapes(source: Source): void {
  const isPage =
    /^\s*<!doctype html/i.test(source.head) || /^html$/i.test(xmlOutline(source)[0] ?? '');
  if (isPage) throw unreadableFile('feedIsPage');
  if (source.shape !== 'xml' && source.shape !== 'table') throw unreadableFile('feedShape');
}

/** An item is repeated, and says more than a category in a list beside the items does. */
function rankItems(elements: ElementCount[]): string[] {
  const candidates = elements.filter(({ depth, fields }) => depth > 1 && fields.size > 0);
  const rankOf = ({ name, count, fields }: ElementCount): number => {
    if (fields.size < 2) return 0;
    return (USUAL_ITEM.test(name) ? 2 : 0) + (count > 1 ? 1 : 0);
  };
  return candidates
    .sort((a, b) => rankOf(b) - rankOf(a) || a.depth - b.depth || b.fields.size - a.fields.size)
    .slice(0, MOST_CANDIDATES)
    .map(({ name }) => name);
}

async function outlineXml(source: Source, chosen?: string): Promise<FeedOutline> {
  const items = rankItems(await countXmlElements(source));
  const item = items.find((name) => name === chosen) ?? items[0];
  if (!item) throw unreadableFile('noRows');
  const samples = new Map<string, Set<string>>();
  let count = 0;
  for await (const { values } of readFlatItems(source, item)) {
    for (const [path, value] of values) {
      const seen = samples.get(path) ?? new Set();
      // Parameters can be hundreds, and must leave room for what only later items have.
      const room = path.includes('[') ? MOST_FIELDS / 2 : MOST_FIELDS;
      if (samples.size < room && path.length <= LONGEST_PATH) samples.set(path, seen);
      if (seen.size < SAMPLES && value.trim()) seen.add(shorten(oneLine(value), LONGEST_SAMPLE));
    }
    count += 1;
    if (count === MOST_SAMPLED_ITEMS) break;
  }
  return {
    item,
    items,
    fields: [...samples].map(([name, seen]) => ({ name, samples: [...seen] })),
  };
}

function layoutByKnownNames(source: Source): TableLayout | undefined {
  const rows = sheetsOf(source).flatMap(({ head }, sheet) =>
    head.map((cells, index) => ({ sheet, row: index + 1, map: guessMap(cells) })),
  );
  const sizeOf = ({ map }: (typeof rows)[number]): number => Object.keys(map).length;
  const [best] = rows.sort((a, b) => sizeOf(b) - sizeOf(a) || a.row - b.row);
  return best && sizeOf(best) >= 2 ? { sheet: best.sheet, row: best.row, known: [] } : undefined;
}

/** The file's own elements or columns, each with its first values. */
export async function outlineFeed(source: Source, item?: string): Promise<FeedOutline> {
  refuseOtherShapes(source);
  if (source.shape === 'xml') return outlineXml(source, item);
  const layout = layoutByKnownNames(source) ?? guessLayout(source);
  if (!layout) throw unreadableFile('feedHeader');
  const columns = sampleColumns(source, layout);
  return { fields: columns.map(({ header, samples }) => ({ name: header, samples })) };
}
