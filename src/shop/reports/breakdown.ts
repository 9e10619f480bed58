import { setImmediate as yieldToRequests } from 'node:timers/promises';
import { type ListQuery, type Paged, chunk } from '../../common/lists';
import type { Language } from '../../common/markets';
import { type Breakdown, type Figures, MEASURES, noFigures } from '../../common/reports';
import { fold } from '../../common/text';
import { selectRows } from '../../platform/database';
import { walkKeys } from '../../platform/database/batches';
import { matchWords, namedProducts } from '../catalog';
import type { Shop } from '../shop';
import { readDays } from './days';
import { type RowName, nameKeys } from './names';
import { readOldKey } from './old-sales';
import { KEYS, addSum, joinSums } from './sums';
import { type Scope, originsOf } from './timeline';

interface KeyedRow {
  key: string;
  now: Figures;
  before: Figures;
}

export type BreakdownRow = KeyedRow & RowName;

export interface BreakdownQuery extends Scope {
  by: Breakdown;
  language: Language;
}

type KeyOf = (key: string) => string;

const PRODUCTS_AT_ONCE = 5000;
const NAMED_AT_ONCE = 500;

/** Shared by the many rows that have sales in one period only. */
const NOTHING: Figures = Object.freeze(noFigures());

/** A product counts in one category, its present main one, so that the rows add up to the total. */
const CATEGORY =
  'coalesce(p.category_id, (select up.category_id from products up where up.id = p.parent_id))';

/** Nothing where the stored keys are those of the rows. */
async function regroupingFor(
  { db }: Shop,
  { by, withOld }: BreakdownQuery,
): Promise<KeyOf | undefined> {
  if (by !== 'category' && !(by === 'product' && withOld)) return undefined;
  const idByCode = new Map<string, number>();
  const categoryById = new Map<number, number | null>();
  const sql = `select p.id, ${withOld ? 'p.code' : 'null'} as code,
      ${by === 'category' ? CATEGORY : 'null'} as category
    from products p where p.id between ? and ?`;
  for await (const range of walkKeys(db, 'products', 'id', PRODUCTS_AT_ONCE)) {
    type Row = { id: number; code: string | null; category: number | null };
    for (const { id, code, category } of await selectRows<Row>(db, sql, range)) {
      if (code) idByCode.set(code, id);
      if (category) categoryById.set(id, category);
    }
  }
  return (key) => {
    if (key.startsWith(':')) return key;
    const old = readOldKey(key);
    const id = old ? idByCode.get(old.code) : Number(key);
    if (by === 'product') return id ? String(id) : key;
    return String(categoryById.get(id ?? 0) ?? KEYS.none);
  };
}

async function readRows(shop: Shop, query: BreakdownQuery): Promise<KeyedRow[]> {
  const dimension = query.by === 'category' ? 'product' : query.by;
  const keyOf = await regroupingFor(shop, query);
  const rows = new Map<string, KeyedRow>();
  for (const side of ['now', 'before'] as const) {
    const period = side === 'now' ? query.period : query.before;
    for await (const { sums } of readDays(shop, originsOf(query.withOld), period, dimension)) {
      for (const sum of keyOf ? joinSums(sums, keyOf) : sums) {
        const [key] = sum;
        if (key === KEYS.unvalued) continue;
        let row = rows.get(key);
        if (!row) rows.set(key, (row = { key, now: NOTHING, before: NOTHING }));
        if (row[side] === NOTHING) row[side] = noFigures();
        addSum(row[side], sum);
      }
    }
  }
  return [...rows.values()];
}

async function withNames(
  shop: Shop,
  { by, language }: BreakdownQuery,
  rows: KeyedRow[],
): Promise<BreakdownRow[]> {
  const keys = rows.map((row) => row.key);
  const nameOf = await nameKeys(shop, language, by, keys);
  return rows.map((row) => ({ ...row, ...nameOf(row.key) }));
}

async function findRows(shop: Shop, query: BreakdownQuery, search: string): Promise<KeyedRow[]> {
  const rows = await readRows(shop, query);
  if (!search) return rows;
  const holds = (text: string): boolean => fold(text).includes(fold(search));
  if (query.by !== 'product') {
    return (await withNames(shop, query, rows)).filter((row) => holds(row.name));
  }
  const products = namedProducts(shop);
  await matchWords(shop, products, search);
  const ids = new Set(((await products.pluck('p.id')) as number[]).map(String));
  return rows.filter(({ key }) => ids.has(key) || (key.startsWith('old:') && holds(key)));
}

/** The highest revenue first, unless another order is asked for. */
async function listRows(shop: Shop, query: BreakdownQuery, list: ListQuery): Promise<KeyedRow[]> {
  const rows = await findRows(shop, query, list.search);
  const asked = [...MEASURES, 'quantity' as const].find((name) => name === list.sort);
  const isChange = list.sort === 'change';
  const sign = (asked || isChange) && !list.isDescending ? 1 : -1;
  const values = Float64Array.from(rows, ({ now, before }) =>
    isChange ? now.revenue - before.revenue : now[asked ?? 'revenue'],
  );
  await yieldToRequests();
  // Sorting the places reads one run of numbers, where the rows lie all over the memory.
  const places = [...rows.keys()].sort((a, b) => sign * ((values[a] ?? 0) - (values[b] ?? 0)));
  await yieldToRequests();
  return places.map((place) => rows[place] as KeyedRow);
}

export async function pageBreakdown(
  shop: Shop,
  query: BreakdownQuery,
  list: ListQuery,
): Promise<Paged<BreakdownRow>> {
  const rows = await listRows(shop, query, list);
  const shown = rows.slice(list.offset, list.offset + list.limit);
  return { items: await withNames(shop, query, shown), total: rows.length };
}

/** All its pages, for a file. */
export async function* readBreakdown(
  shop: Shop,
  query: BreakdownQuery,
  list: ListQuery,
): AsyncGenerator<BreakdownRow[]> {
  for (const rows of chunk(await listRows(shop, query, list), NAMED_AT_ONCE)) {
    yield await withNames(shop, query, rows);
    await yieldToRequests();
  }
}
