import type { Instant } from '../../common/dates';
import { type ListQuery, type Paged, chunk, groupBy, unique } from '../../common/lists';
import { found, invalidFields, notFound } from '../../common/refusal';
import { insertRow } from '../../platform/database';
import { readListPage } from '../../platform/database/listing';
import { queueJob } from '../../platform/jobs';
import { recordRows, recordSave } from '../journal';
import type { Shop } from '../shop';

/** 100 %, in the hundredths that percentages are stored in. */
export const WHOLE = 10_000;

export interface Sale {
  id: number;
  name: string;
  kind: 'percent' | 'price';
  /** Hundredths of a percent off, or the price in euro cents. */
  value: number;
  starts_at: Instant;
  ends_at: Instant;
  product_ids: number[];
  category_ids: number[];
  /** A file began it, and a later one may end it. The import sets its prices itself. */
  imported?: boolean;
}

export interface ListedSale extends Sale {
  /** The products whose price it sets now. */
  product_count: number;
}

export interface RunningSale extends Sale {
  products: Set<number>;
  /** With all categories below them. */
  categories: Set<number>;
}

export async function findSale({ db }: Shop, id: number): Promise<Sale> {
  return found(await db('sales').where({ id }).first());
}

export function listSales({ db }: Shop, list: ListQuery): Promise<Paged<ListedSale>> {
  const count =
    "(select count(*) from product_prices where sale_id = sales.id and currency = 'EUR')";
  return readListPage(
    db('sales').select<ListedSale[]>('*', db.raw(`${count} as product_count`)),
    list,
    {
      sorts: { name: 'name', start: 'starts_at', end: 'ends_at' },
      order: 'ends_at desc, id desc',
      search: ['name'],
    },
  );
}

function checkSale(sale: Omit<Sale, 'id'>): void {
  if (sale.value <= 0 || (sale.kind === 'percent' && sale.value >= WHOLE))
    throw invalidFields({ value: 'admin-products.sale.badValue' });
  if (sale.ends_at <= sale.starts_at)
    throw invalidFields({ ends_at: 'admin-products.sale.badEnd' });
  if (sale.product_ids.length + sale.category_ids.length === 0)
    throw invalidFields({ products: 'admin-products.sale.noTarget' });
}

async function queueStartAndEnd(shop: Shop, sale: Omit<Sale, 'id'>): Promise<void> {
  for (const runAt of [sale.starts_at, sale.ends_at]) {
    if (runAt > shop.clock.now())
      await queueJob(shop, 'sales.run', {}, { runAt, uniqueKey: `sales ${runAt}` });
  }
}

/** A clock that was ahead has used their jobs up too early. */
export async function queueComingSales(shop: Shop): Promise<void> {
  const coming = shop.db('sales').where('ends_at', '>', shop.clock.now());
  for (const sale of await coming.select()) await queueStartAndEnd(shop, sale);
}

export async function saveSale(
  shop: Shop,
  id: number | undefined,
  sale: Omit<Sale, 'id'>,
): Promise<number> {
  checkSale(sale);
  const row = {
    ...sale,
    product_ids: JSON.stringify(sale.product_ids),
    category_ids: JSON.stringify(sale.category_ids),
  };
  return recordSave(shop, 'sale', id, async (shop) => {
    if (id !== undefined && !(await shop.db('sales').where({ id }).update(row))) throw notFound();
    if (!sale.imported) await queueJob(shop, 'sales.run');
    await queueStartAndEnd(shop, sale);
    return id ?? insertRow(shop.db, 'sales', row);
  });
}

export async function deleteSale(shop: Shop, id: number): Promise<Sale> {
  return recordRows(shop, 'sale', { ids: [id] }, async (shop) => {
    const sale = await findSale(shop, id);
    await shop.db('sales').where({ id }).delete();
    await queueJob(shop, 'sales.run', {}, { uniqueKey: sale.imported ? 'sales ended' : undefined });
    return sale;
  });
}

export async function readRunningSales(shop: Shop): Promise<RunningSale[]> {
  const now = shop.clock.now();
  const sales = await shop
    .db('sales')
    .where('starts_at', '<=', now)
    .where('ends_at', '>', now)
    .orderBy('id')
    .select();
  if (sales.length === 0) return [];
  // Not from the remembered tree, which lacks the categories that a running import has made.
  const categories = sales.some((sale) => sale.category_ids.length > 0)
    ? await shop.db('categories').select('id', 'parent_id')
    : [];
  const children = groupBy(categories, (category) => category.parent_id);
  const below = (id: number): number[] => [
    id,
    ...(children.get(id) ?? []).flatMap((child) => below(child.id)),
  ];
  return sales.map((sale) => ({
    ...sale,
    products: new Set(sale.product_ids),
    categories: new Set(sale.category_ids.flatMap(below)),
  }));
}

/** Every product whose price a sale sets now, or should set. */
export async function listSaleProductIds(shop: Shop): Promise<number[]> {
  const { db } = shop;
  const sales = await readRunningSales(shop);
  const inCategories = await db('product_categories')
    .whereIn('category_id', unique(sales.flatMap((sale) => [...sale.categories])))
    .pluck('product_id');
  const named = unique([...inCategories, ...sales.flatMap((sale) => sale.product_ids)]);
  const lists = [named, await db('product_prices').whereNotNull('sale_id').pluck('product_id')];
  for (const batch of chunk(named, 2000)) {
    lists.push(await db('products').whereIn('parent_id', batch).pluck('id'));
  }
  return unique(lists.flat()).sort((a, b) => a - b);
}
