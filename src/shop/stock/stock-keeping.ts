import type { Knex } from 'knex';
import type { Instant } from '../../common/dates';
import type { ListQuery, Paged } from '../../common/lists';
import { unitFault } from '../../common/measure-phrases';
import type { SaleUnit } from '../../common/measures';
import { type Thousandths, inUnits, toThousandths } from '../../common/quantities';
import { found, invalidFields } from '../../common/refusal';
import type { Task } from '../../common/tasks';
import { countRows } from '../../platform/database';
import { readListPage } from '../../platform/database/listing';
import { type Shop, markProductsChanged, transact } from '../shop';
import {
  type NamedProduct,
  SOLD_BY,
  type SetPart,
  type StockReason,
  listNamedProducts,
  matchWords,
  moveStock,
  namedProducts,
  refreshFigures,
  setStock,
  withFigures,
} from '../catalog';
import { type Purchase, type TypedPurchases, isAnyTyped, notePurchases } from '../suppliers';

export interface StockedProduct extends NamedProduct {
  /** Null when it is not tracked. */
  quantity: number | null;
  sold_by: SaleUnit;
}

export interface StockMovement extends NamedProduct, Purchase {
  change: number;
  sold_by: SaleUnit;
  reason: StockReason;
  note: string;
  order_id: number | null;
  created_at: Instant;
}

export const STOCK_ACTIONS = ['receipt', 'loss', 'count', 'untrack'] as const;

export interface StockEntry {
  action: (typeof STOCK_ACTIONS)[number];
  quantity?: number;
  /** The stock that the person saw before counting. */
  seen?: number;
  purchases?: TypedPurchases;
  note: string;
}

const LEVEL_ORDERS = new Map([
  ['low', 'f.stock, p.id'],
  ['out', 'f.stock desc, p.id desc'],
]);

const HAS_NO_VARIANTS = 'not exists (select 1 from products v where v.parent_id = p.id)';

/** SQL about `products`: what `stockedProducts` finds, for a query without its joins. */
export const HAS_OWN_STOCK = `type in ('single', 'variant') and (
  not exists (select 1 from products v where v.parent_id = products.id)
  or exists (select 1 from stock_levels l where l.product_id = products.id and l.quantity > 0))`;

/**
 * Sets and downloads have no stock of their own. A product with variants counts only while it holds
 * at least `leastLeft` that no variant has taken.
 */
export function stockedProducts(shop: Shop, leastLeft: Thousandths = 1): Knex.QueryBuilder {
  return withFigures(namedProducts(shop))
    .leftJoin('stock_levels as l', 'l.product_id', 'p.id')
    .whereIn('p.type', ['single', 'variant'])
    .whereRaw(`(l.quantity >= ? or ${HAS_NO_VARIANTS})`, [leastLeft])
    .select(
      'p.id',
      'p.code',
      't.name',
      shop.db.raw(`${inUnits('l.quantity')} as quantity, ${SOLD_BY} as sold_by`),
    );
}

/** Only what is on offer, alone or in a set, is worth reordering. */
function atMost(query: Knex.QueryBuilder, level: number): Knex.QueryBuilder {
  return query.where('f.stock', '<=', toThousandths(level)).whereRaw(`${HAS_NO_VARIANTS}
    and not coalesce(p.manufactured, (select up.manufactured from products up where up.id = p.parent_id))
    and not exists (select 1 from products ended where ended.id in (p.id, p.parent_id)
      and ended.availability = 'discontinued') and (
    (p.visible and not exists (select 1 from products up where up.id = p.parent_id and not up.visible))
    or exists (select 1 from set_parts where part_id = p.id))`);
}

export function countLowStock(shop: Shop): Promise<number> {
  return countRows(atMost(stockedProducts(shop), shop.settings['stock.low_level']));
}

export async function lowStockTasks(shop: Shop): Promise<Task[]> {
  const count = await countLowStock(shop);
  if (count === 0) return [];
  const phrase = { key: 'admin-stock.task', values: { count } };
  return [{ phrase, deadline: null, path: '/admin/stock?level=low' }];
}

export async function listStock(shop: Shop, list: ListQuery): Promise<Paged<StockedProduct>> {
  const query = stockedProducts(shop);
  await matchWords(shop, query, list.search);
  const { level = '' } = list.filters;
  if (level === 'low') void atMost(query, shop.settings['stock.low_level']);
  if (level === 'out') void atMost(query, 0);
  if (level === 'untracked') void query.whereNull('f.stock');
  return readListPage(query, list, {
    sorts: { name: 't.slug', code: 'p.code', quantity: 'coalesce(f.stock, -1)' },
    ties: 'p.id desc',
    order: LEVEL_ORDERS.get(level) ?? 'p.id desc',
  });
}

export async function findStockedProduct(shop: Shop, id: number): Promise<StockedProduct> {
  return found(
    (await stockedProducts(shop, 0).where('p.id', id).first()) as StockedProduct | undefined,
  );
}

export async function listStockMovements(
  shop: Shop,
  list: ListQuery,
  productId?: number,
): Promise<Paged<StockMovement>> {
  const query = namedProducts(shop)
    .join('stock_movements as m', 'm.product_id', 'p.id')
    .select(
      'p.id',
      'p.code',
      't.name',
      shop.db.raw(`${inUnits('m.change')} as change, ${SOLD_BY} as sold_by`),
      'm.reason',
      'm.note',
      'm.supplier',
      'm.price_purchase',
      'm.order_id',
      'm.created_at',
    );
  await matchWords(shop, query, list.search);
  if (productId) void query.where('p.id', productId);
  if (list.filters.reason) void query.where('m.reason', list.filters.reason);
  return readListPage(query, list, {
    sorts: { time: 'm.id', change: 'm.change' },
    order: 'm.id desc',
  });
}

/** Refuses, under `products`, those that have no stock of their own. */
export async function checkReceivable(shop: Shop, ids: number[]): Promise<StockedProduct[]> {
  const fit = (await stockedProducts(shop).whereIn('p.id', ids)) as StockedProduct[];
  const unfitIds = ids.filter((id) => !fit.some((product) => product.id === id));
  if (unfitIds.length > 0) {
    const codes = (await listNamedProducts(shop, 'id', unfitIds))
      .map(({ code }) => code)
      .join(', ');
    throw invalidFields({ products: { key: 'admin-stock.noOwnStock', values: { codes } } });
  }
  return fit;
}

/** A receipt starts tracking a product that was not tracked. */
export async function receiveStock(
  shop: Shop,
  items: SetPart[],
  note: string,
  typed: TypedPurchases = {},
): Promise<void> {
  const ids = items.map(({ id }) => id).sort((a, b) => a - b);
  if (ids.length === 0) throw invalidFields({ products: 'fields.required' });
  await transact(shop, async (shop) => {
    const fit = await checkReceivable(shop, ids);
    const purchases = await notePurchases(shop, ids, typed);
    const untrackedIds = fit.filter(({ quantity }) => quantity === null).map(({ id }) => id);
    for (const id of untrackedIds) {
      await shop
        .db('stock_levels')
        .insert({ product_id: id, quantity: 0 })
        .onConflict('product_id')
        .ignore();
    }
    await moveStock(shop, items, { reason: 'receipt', note, purchases });
    await refreshFigures(shop, untrackedIds, ['stock']);
    await markProductsChanged(shop, untrackedIds);
  });
}

async function applyEntry(shop: Shop, product: StockedProduct, entry: StockEntry): Promise<void> {
  const { id } = product;
  const { action, quantity, note } = entry;
  const cause = { reason: 'correction', note } as const;
  if (action !== 'receipt' && !note) throw invalidFields({ note: 'admin-stock.reasonNeeded' });
  if (action !== 'receipt' && isAnyTyped(entry.purchases))
    throw invalidFields({ action: 'admin-suppliers.onlyReceipts' });
  if (action === 'untrack') return setStock(shop, id, null, cause);
  if (quantity === undefined) throw invalidFields({ quantity: 'fields.required' });
  const fault = unitFault(quantity, product.sold_by);
  if (fault) throw invalidFields({ quantity: fault });
  if (action === 'count') {
    // A count typed before an order came would put the ordered pieces back on sale.
    if ((entry.seen ?? null) !== product.quantity)
      throw invalidFields({ quantity: 'admin-stock.moved' });
    return setStock(shop, id, quantity, cause);
  }
  if (quantity === 0) throw invalidFields({ quantity: 'admin-stock.aboveZero' });
  if (action === 'receipt') return receiveStock(shop, [{ id, quantity }], note, entry.purchases);
  if (quantity > (product.quantity ?? 0)) throw invalidFields({ quantity: 'admin-stock.tooFew' });
  await moveStock(shop, [{ id, quantity: -quantity }], cause);
}

export async function enterStock(
  shop: Shop,
  id: number,
  entry: StockEntry,
): Promise<{ before: StockedProduct; after: StockedProduct }> {
  return transact(shop, async (shop) => {
    await shop.db('stock_levels').where({ product_id: id }).forUpdate().select('quantity');
    const before = await findStockedProduct(shop, id);
    await applyEntry(shop, before, entry);
    return { before, after: await findStockedProduct(shop, id) };
  });
}
