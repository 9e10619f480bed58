import type { Knex } from 'knex';
import type { Minor } from '../../common/money';
import { countRows, insertRow } from '../../platform/database';
import { fromEuros, scalePrice } from '../pricing';
import type { Shop } from '../shop';
import { type ProductFilter, filterProducts } from './list-products';
import { type RegularPrice, readRegularPrices } from './regular-prices';
import { WHOLE } from './sales';
import { lockFamilies } from './write-derived';

export const BULK_ACTIONS = ['percent', 'amount', 'show', 'hide'] as const;

export interface BulkChange {
  action: (typeof BULK_ACTIONS)[number];
  /** Hundredths of a percent, or euro cents; negative lowers the price. */
  value: number;
}

export function changesPrices({ action }: Pick<BulkChange, 'action'>): boolean {
  return action === 'percent' || action === 'amount';
}

/** A percentage moves all prices, an amount the retail ones; it never takes one to zero or below. */
function shiftPrices(
  { settings }: Shop,
  prices: RegularPrice[],
  { action, value }: BulkChange,
): RegularPrice[] {
  const shift = (price: RegularPrice): Minor => {
    if (action === 'percent') return scalePrice(price, WHOLE + value, WHOLE);
    if (price.tier !== 'retail') return price.amount;
    return price.amount + Math.sign(value) * fromEuros(settings, Math.abs(value), price.currency);
  };
  const shifted = prices.map((price) => ({ ...price, amount: shift(price) }));
  return value < 0 && action === 'amount' && shifted.some(({ amount }) => amount <= 0)
    ? prices
    : shifted;
}

/** Each product's regular prices, inherited ones included, before and after the change. */
export async function planPriceShifts(
  shop: Shop,
  ids: number[],
  change: BulkChange,
): Promise<{ id: number; from: RegularPrice[]; to: RegularPrice[] }[]> {
  const regular = await readRegularPrices(shop, await lockFamilies(shop, ids));
  return ids.map((id) => {
    const from = regular.get(id) ?? [];
    return { id, from, to: shiftPrices(shop, from, change) };
  });
}

export function countBulkProducts({ db }: Shop, changeId?: number): Promise<number> {
  return countRows(db('bulk_change_products').where(changeId ? { change_id: changeId } : {}));
}

/** How many products `planBulkChange` would note for this filter now. */
export async function countMatching(
  shop: Shop,
  change: BulkChange,
  filter: ProductFilter,
): Promise<number> {
  const ids = (await filterProducts(shop, filter)).query.select('p.id');
  const products = shop.db('products').whereIn('id', ids);
  return countRows(changesPrices(change) ? products.orWhereIn('parent_id', ids) : products);
}

/** Notes which products the change is for, as they match now. Prices take variants along. */
export async function planBulkChange(
  shop: Shop,
  change: BulkChange,
  choice: number[] | ProductFilter,
): Promise<number> {
  const { db } = shop;
  const id = await insertRow(db, 'bulk_changes', change);
  const query: Knex.QueryBuilder = Array.isArray(choice)
    ? db('products as p').whereIn('p.id', choice)
    : (await filterProducts(shop, choice)).query;
  for (const column of changesPrices(change) ? ['id', 'parent_id'] : ['id']) {
    await db.raw(
      `insert into bulk_change_products (change_id, product_id)
        select cast(? as integer), id from products where ?? in ? on conflict do nothing`,
      [id, column, query.clone().select('p.id')],
    );
  }
  return id;
}

/** Takes the next products off the plan, and removes a plan that has none left. */
export async function takeBulkBatch(
  { db }: Shop,
  id: number,
  size: number,
): Promise<{ change: BulkChange; ids: number[]; isLast: boolean } | undefined> {
  const change = await db('bulk_changes').where({ id }).forUpdate().first();
  if (!change) return undefined;
  const planned = db('bulk_change_products').where({ change_id: id });
  const next = await planned.clone().orderBy('product_id').limit(size).pluck('product_id');
  // A family goes together: a variant left for later would follow its parent, and then move again.
  const roots = db('products').whereIn('id', next).select(db.raw('coalesce(parent_id, id)'));
  const families = db('products').whereIn('id', roots).orWhereIn('parent_id', roots).select('id');
  const ids = await planned
    .clone()
    .whereIn('product_id', families)
    .orderBy('product_id')
    .pluck('product_id');
  await planned.whereIn('product_id', ids).delete();
  const isLast = next.length < size;
  if (isLast) await db('bulk_changes').where({ id }).delete();
  return { change, ids, isLast };
}
