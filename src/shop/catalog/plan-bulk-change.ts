import type { Knex } from 'knex';
import { BULK_INPUTS, type BulkAction } from '../../common/bulk-actions';
import type { Minor } from '../../common/money';
import { countRows, insertRow } from '../../platform/database';
import { fromEuros, scalePrice } from '../pricing';
import type { Shop } from '../shop';
import { findLargeFamilies } from './family-sizes';
import { type ProductFilter, filterProducts } from './list-products';
import { type RegularPrice, readOwnPrices, readRegularPrices } from './regular-prices';
import { WHOLE } from './sales';
import type { FamilyMember } from './types';
import { lockFamilies } from './write-derived';

export interface BulkChange {
  action: BulkAction;
  /**
   * Hundredths of a percent or euro cents, where negative lowers the price; a category's id; or the
   * days of a backorder, where 0 leaves them.
   */
  value: number;
  /** The tag, VAT class, supplier or availability. */
  choice?: string;
}

export function changesPrices({ action }: Pick<BulkChange, 'action'>): boolean {
  return BULK_INPUTS[action] === 'value';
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

interface PriceShift {
  id: number;
  from: RegularPrice[];
  to: RegularPrice[];
  /** It needs no saving: it gets the new prices from its parent, in the steps after the commit. */
  isFollower: boolean;
}

/** The variants without prices of their own, in the large families whose parents are among `ids`. */
async function findFollowers(
  shop: Shop,
  ids: number[],
  members: FamilyMember[],
): Promise<Set<number>> {
  const large = await findLargeFamilies(shop, ids);
  const parentIds = new Set(ids.filter((id) => large.has(id)));
  const variantIds = members
    .filter(({ parent_id }) => parentIds.has(parent_id ?? 0))
    .map(({ id }) => id);
  const own = await readOwnPrices(shop, variantIds);
  return new Set(variantIds.filter((id) => !own.has(id)));
}

/** Each product's regular prices, inherited ones included, before and after the change. */
export async function planPriceShifts(
  shop: Shop,
  ids: number[],
  change: BulkChange,
): Promise<PriceShift[]> {
  const members = await lockFamilies(shop, ids);
  const regular = await readRegularPrices(shop, members);
  const followers = await findFollowers(shop, ids, members);
  return ids.map((id) => {
    const from = regular.get(id) ?? [];
    return { id, from, to: shiftPrices(shop, from, change), isFollower: followers.has(id) };
  });
}

export function countBulkProducts({ db }: Shop, changeId?: number): Promise<number> {
  return countRows(db('bulk_change_products').where(changeId ? { change_id: changeId } : {}));
}

/** Prices take variants along, and a variant's categories are its product's. */
async function targetsOf(
  shop: Shop,
  change: BulkChange,
  choice: number[] | ProductFilter,
): Promise<{ query: Knex.QueryBuilder }> {
  const { db } = shop;
  const chosen: Knex.QueryBuilder = Array.isArray(choice)
    ? db('products as p').whereIn('p.id', choice)
    : (await filterProducts(shop, choice)).query;
  const isOfCategories = BULK_INPUTS[change.action] === 'to_category';
  // A gift card is worth its price, and is sold without VAT.
  if (changesPrices(change) || change.action === 'vat_class')
    void chosen.where('p.is_gift_card', false);
  const ids = chosen.select(db.raw(isOfCategories ? 'coalesce(p.parent_id, p.id)' : 'p.id'));
  const products = db('products').whereIn('id', ids);
  return { query: changesPrices(change) ? products.orWhereIn('parent_id', ids) : products };
}

/** How many products `planBulkChange` would note for this filter now. */
export async function countMatching(
  shop: Shop,
  change: BulkChange,
  filter: ProductFilter,
): Promise<number> {
  return countRows((await targetsOf(shop, change, filter)).query);
}

/** Notes which products the change is for, as they match now. */
export async function planBulkChange(
  shop: Shop,
  change: BulkChange,
  choice: number[] | ProductFilter,
): Promise<number> {
  const { db } = shop;
  const id = await insertRow(db, 'bulk_changes', change);
  const { query } = await targetsOf(shop, change, choice);
  await db.raw(
    `insert into bulk_change_products (change_id, product_id)
      select cast(? as integer), id from ? as targets`,
    [id, query.select('id')],
  );
  return id;
}

/** Whether an earlier change has yet to reach one of its products, and would then undo it. */
export async function waitsForEarlierChange({ db }: Shop, id: number): Promise<boolean> {
  const own = db('bulk_change_products').where({ change_id: id }).select('product_id');
  const earlier = db('bulk_change_products').where('change_id', '<', id);
  return Boolean(await earlier.whereIn('product_id', own).first('change_id'));
}

/** The first families of these products that have about `size` members together. */
async function firstFamilies({ db }: Shop, ids: number[], size: number): Promise<number[]> {
  const roots = await db('products as r')
    .whereIn('r.id', db('products').whereIn('id', ids).select(db.raw('coalesce(parent_id, id)')))
    .orderBy('r.id')
    .select<{ id: number; variants: number }[]>(
      'r.id',
      db.raw('(select count(*) from products v where v.parent_id = r.id) as variants'),
    );
  const taken: number[] = [];
  let members = 0;
  for (const { id, variants } of roots) {
    members += 1 + variants;
    if (members > size && taken.length > 0) break;
    taken.push(id);
  }
  return taken;
}

/** Takes the next products off the plan, and removes a plan that has none left. */
export async function takeBulkBatch(
  shop: Shop,
  id: number,
  size: number,
): Promise<{ change: BulkChange; ids: number[]; isLast: boolean } | undefined> {
  const { db } = shop;
  const change = await db('bulk_changes').where({ id }).forUpdate().first();
  if (!change) return undefined;
  const planned = db('bulk_change_products').where({ change_id: id });
  const next = await planned.clone().orderBy('product_id').limit(size).pluck('product_id');
  const roots = await firstFamilies(shop, next, size);
  const families = db('products').whereIn('id', roots).orWhereIn('parent_id', roots).select('id');
  const members = planned.clone().whereIn('product_id', families).orderBy('product_id');
  // A family's prices go together: a variant left for later would follow its parent, and move again.
  const ids = await (changesPrices(change) ? members : members.limit(size)).pluck('product_id');
  await planned.clone().whereIn('product_id', ids).delete();
  const isLast = !(await planned.first('product_id'));
  if (isLast) await db('bulk_changes').where({ id }).delete();
  return { change, ids, isLast };
}
