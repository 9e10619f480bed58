import { type ListQuery, type Paged, groupBy } from '../../common/lists';
import { fromStored } from '../../common/quantities';
import { found } from '../../common/refusal';
import { type Query, countRows } from '../../platform/database';
import { type ListRules, readListPage } from '../../platform/database/listing';
import type { Shop } from '../shop';
import type { OldOrder, OldOrderRow } from './types';

const RULES: ListRules = {
  sorts: { date: 'placed_at' },
  order: 'placed_at desc, id desc',
  foldedSearch: ['search_text'],
};

export async function withLines({ db }: Shop, rows: OldOrderRow[]): Promise<OldOrder[]> {
  const ids = rows.map((row) => row.id);
  const lines = await db('old_order_lines').whereIn('order_id', ids).orderBy('position').select();
  const byOrder = groupBy(lines, (line) => line.order_id);
  return rows.map((row) => ({
    ...row,
    lines: (byOrder.get(row.id) ?? []).map(({ order_id: _id, position: _at, ...line }) =>
      fromStored(line),
    ),
  }));
}

/** Anyone can type another's address, so only a confirmed sign-in address opens its orders. */
export function ordersOfAccount({ db }: Shop, accountId: number): Query<'old_orders'> {
  const confirmed = db('accounts').where({ id: accountId }).whereNotNull('activated_at');
  return db('old_orders').whereIn('email', confirmed.select('email'));
}

export function countAccountOldOrders(shop: Shop, accountId: number): Promise<number> {
  return countRows(ordersOfAccount(shop, accountId));
}

export async function pageAccountOldOrders(
  shop: Shop,
  accountId: number,
  wanted: Pick<ListQuery, 'search' | 'offset' | 'limit'> & { page: number },
): Promise<Paged<OldOrder>> {
  const list = { ...wanted, sort: '', isDescending: false, filters: {} };
  const orders = ordersOfAccount(shop, accountId).select();
  const { items, total } = await readListPage<OldOrderRow>(orders, list, RULES);
  return { items: items.length > 0 ? await withLines(shop, items) : [], total };
}

export async function hasOldOrders({ db }: Shop): Promise<boolean> {
  return Boolean(await db('old_orders').first('id'));
}

/** A whole e-mail address finds only its own orders, and not those of a longer one. */
export async function pageOldOrders({ db }: Shop, list: ListQuery): Promise<Paged<OldOrderRow>> {
  const ofAddress = db('old_orders').where({ email: list.search.toLowerCase() });
  const isAddress = list.search.includes('@') && (await ofAddress.clone().first('id'));
  return readListPage((isAddress ? ofAddress : db('old_orders')).select(), list, RULES);
}

export async function loadOldOrder(shop: Shop, id: number): Promise<OldOrder> {
  const [order] = await withLines(shop, await shop.db('old_orders').where({ id }).select());
  return found(order);
}

/** The shop's products that still have the order's codes. */
export async function findOldProducts(
  { db }: Shop,
  { lines }: OldOrder,
): Promise<Map<string, number>> {
  const codes = lines.filter((line) => line.kind === 'goods').map((line) => line.code);
  const products = await db('products').whereIn('code', codes).select('id', 'code');
  return new Map(products.map(({ id, code }) => [code, id]));
}
