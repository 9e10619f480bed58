import type { Paged, Slice } from '../../common/lists';
import { countRows } from '../../platform/database';
import type { Shop } from '../shop';
import type { GoodsToSupply, Sale } from './types';

/** The latest first. Of the order, only its number is read. */
export async function listSales(
  { db }: Shop,
  sellerId: number,
  { offset, limit }: Slice,
): Promise<Paged<Sale>> {
  const query = db('seller_sales as s').where('s.seller_id', sellerId);
  const total = await countRows(query);
  const items = await query
    .join('orders as o', 'o.id', 's.order_id')
    .orderBy('s.id', 'desc')
    .offset(offset)
    .limit(limit)
    .select('s.id', 's.name', 's.quantity', 's.worth', 's.commission', 's.available_at')
    .select<Sale[]>('s.created_at', 'o.number as orderNumber');
  return { items, total };
}

/** Sold pieces of orders that are not packed yet, the longest waiting first. */
export function listGoodsToSupply({ db }: Shop, sellerId: number): Promise<GoodsToSupply[]> {
  return db('seller_sales as s')
    .join('orders as o', 'o.id', 's.order_id')
    .where({ 's.seller_id': sellerId, 's.is_download': false, 'o.fulfilment': 'waiting' })
    .where('s.quantity', '>', 0)
    .groupBy('s.product_id')
    .orderBy(['since', 's.product_id'])
    .select<GoodsToSupply[]>(
      db.raw(`min(s.name) as name, cast(sum(s.quantity) as bigint) as quantity,
        min(s.created_at) as since`),
    );
}
