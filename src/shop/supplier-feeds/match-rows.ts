/** Turns a feed's rows into the catalogue that the import is to write. It only reads. */
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { shorten } from '../../common/text';
import type { FeedField } from '../../common/supplier-feeds';
import type { CatalogItem } from '../../formats/catalog';
import { parseCode, parseEan } from '../../formats/catalog/values';
import { FileRecord, type Findings, rowCause } from '../../formats/faults';
import type { FeedRow } from '../../formats/supplier-feeds';
import { isSameCount } from '../catalog';
import { Spool, fitStock } from '../imports';
import type { Shop } from '../shop';
import { type Goods, type GoodsIndex, eanKey, readGoods } from './goods';
import type { NewCount } from './import-counts';
import { type FeedRecord, createItemReader } from './read-item';
import type { FeedCounts, GoodsState, MappedFeed } from './types';

const LONGEST_SUPPLIER = 99;
const ITEMS_AT_ONCE = 500;

export type RowBatches = Iterable<FeedRow[]> | AsyncIterable<FeedRow[]>;

export interface Matching {
  counts: FeedCounts;
  /** Without those that are known to change nothing. */
  items: Spool<CatalogItem>;
  size: number;
  /** Of the items that say nothing but a new count. */
  newCounts: NewCount[];
  /** The codes of the goods whose state changes once the items are written. */
  states: Record<GoodsState, string[]>;
}

interface Work extends Matching {
  feed: MappedFeed;
  index: GoodsIndex;
  findings: Findings;
  readItem: ReturnType<typeof createItemReader>;
  /** The first row of each key, and of each new code. */
  firstRows: Map<string, number>;
  seen: Set<Goods>;
}

function addItem(work: Work, item: CatalogItem, goods?: Goods): void {
  const { row: _row, code: _code, ...values } = item;
  if (goods && values.stock !== undefined) {
    const isIdle = !work.index.holdsStock(goods) || isSameCount(values.stock, goods.stock);
    if (isIdle) values.stock = undefined;
  }
  const { stock, ...others } = values;
  const saysMore = Object.values(others).some((value) => value !== undefined);
  if (!saysMore && stock === undefined) return;
  work.items.add({ ...item, stock });
  work.size += 1;
  if (goods && !saysMore) work.newCounts.push({ id: goods.id, quantity: stock ?? 0 });
}

function isFirst(work: Work, record: FeedRecord, field: FeedField, key: string): boolean {
  const row = work.firstRows.get(`${field} ${key}`);
  if (row === undefined) work.firstRows.set(`${field} ${key}`, record.row);
  else record.refuse(field, rowCause('repeated', { row }));
  return row === undefined;
}

function matchNew(work: Work, record: FeedRecord, key: string): void {
  const { name, rules } = work.feed;
  work.counts.unknown += 1;
  if (rules.newGoods === 'skip') return;
  const code = rules.matchBy === 'code' ? key : (record.read('code', parseCode) ?? key);
  // The import goes by codes, and would write this row over another product.
  if (work.index.hasCode(code)) record.refuse('code', rowCause('codeOfOther', { value: code }));
  else if (rules.matchBy === 'ean') isFirst(work, record, 'code', code);
  const item = {
    ...work.readItem(record),
    row: record.row,
    code,
    ean: record.read('ean', parseEan) ?? undefined,
    visible: rules.newGoods === 'visible',
    supplier: shorten(name, LONGEST_SUPPLIER),
  };
  if (record.faults.length > 0) return;
  addItem(work, item);
  work.states.listed.push(code);
}

function matchRecord(work: Work, record: FeedRecord): void {
  const { matchBy } = work.feed.rules;
  const key = record.read(matchBy, matchBy === 'ean' ? parseEan : parseCode);
  // Suppliers have goods without a barcode, which is no fault.
  if (!key) return;
  work.counts.rows += 1;
  const found = work.index.find(key);
  // Goods whose row is faulty have not vanished.
  for (const each of found) work.seen.add(each);
  const [goods] = found;
  const matters = goods ?? work.feed.rules.newGoods !== 'skip';
  if (matters && !isFirst(work, record, matchBy, matchBy === 'ean' ? eanKey(key) : key)) return;
  if (!goods) return matchNew(work, record, key);
  if (found.length > 1) return record.refuse('ean', rowCause('sharedEan', { value: key }));

  const values = work.readItem(record, goods);
  if (record.faults.length > 0) return;
  work.counts.matched += 1;
  const visible = goods.state === 'hidden' ? true : undefined;
  const item = Object.assign(values, { visible, row: record.row, code: goods.code });
  fitStock(item, goods.sold_by ?? undefined, work.findings);
  addItem(work, item, goods);
  if (goods.state !== 'listed') work.states.listed.push(goods.code);
}

/** Acts once, so that goods which the owner restocks or shows again stay so. */
function matchVanished(work: Work): void {
  const { vanished, take } = work.feed.rules;
  const stock = vanished !== 'keep' && take.includes('stock') ? 0 : undefined;
  for (const goods of work.index.all) {
    if (goods.state !== 'listed' || work.seen.has(goods)) continue;
    work.counts.vanished += 1;
    const hides = vanished === 'hide' && Boolean(goods.visible);
    addItem(work, { row: 0, code: goods.code, stock, visible: hides ? false : undefined }, goods);
    work.states[hides ? 'hidden' : 'gone'].push(goods.code);
  }
}

export async function matchRows(
  shop: Shop,
  feed: MappedFeed,
  batches: RowBatches,
  findings: Findings,
): Promise<Matching> {
  const work: Work = {
    counts: { rows: 0, matched: 0, unknown: 0, vanished: 0 },
    items: new Spool(ITEMS_AT_ONCE),
    size: 0,
    newCounts: [],
    states: { listed: [], gone: [], hidden: [] },
    feed,
    index: await readGoods(shop, feed.id, feed.rules.matchBy),
    findings,
    readItem: createItemReader(shop, feed.rules, findings),
    firstRows: new Map(),
    seen: new Set(),
  };
  const columnOf = (field: FeedField): string => feed.rules.map[field] ?? field;
  for await (const rows of batches) {
    for (const row of rows) {
      const record = new FileRecord<FeedField>(row.row, (field) => row[field], columnOf);
      matchRecord(work, record);
      record.passes(findings);
    }
    await letOthersRun();
  }
  matchVanished(work);
  const { counts, items, size, newCounts, states } = work;
  return { counts, items, size, newCounts, states };
}
