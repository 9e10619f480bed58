import { LATER_PAYMENTS } from '../../common/delivery';
import type { Paged, Slice } from '../../common/lists';
import { type Thousandths, fromStored, fromThousandths, inUnits } from '../../common/quantities';
import { countRows } from '../../platform/database';
import type { Shop } from '../shop';
import type { GoodsToSupply, Sale, SellersGoods } from './types';

export function fromStoredSale<Row extends Record<'quantity' | 'announced', Thousandths>>(
  row: Row,
): Row {
  return { ...fromStored(row), announced: fromThousandths(row.announced) };
}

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
    .select(
      's.id',
      's.name',
      's.quantity',
      's.sold_by',
      's.announced',
      's.worth',
      's.commission',
      's.available_at',
      's.created_at',
      'o.number as orderNumber',
    );
  return { items: items.map(fromStoredSale), total };
}

/** Pieces of orders that may be sent and are not packed yet, the longest waiting first. */
export function listGoodsToSupply({ db }: Shop, sellerId: number): Promise<GoodsToSupply[]> {
  return db('seller_sales as s')
    .join('orders as o', 'o.id', 's.order_id')
    .where({ 's.seller_id': sellerId, 's.is_download': false, 'o.fulfilment': 'waiting' })
    .where('s.announced', '>', 0)
    .where((firm) => firm.whereNotNull('o.paid_at').orWhereIn('o.payment', LATER_PAYMENTS))
    .groupBy('s.product_id', 's.sold_by')
    .orderBy(['since', 's.product_id'])
    .select<GoodsToSupply[]>(
      db.raw(`min(s.name) as name, ${inUnits('sum(s.announced)')} as quantity,
        min(s.created_at) as since, s.sold_by`),
    );
}

/** Of those orders that are not packed yet. The shop does not record whether the goods have come. */
export function listSellersGoods({ db }: Shop, orderIds: number[]): Promise<SellersGoods[]> {
  return db('seller_sales as s')
    .join('orders as o', 'o.id', 's.order_id')
    .join('sellers', 'sellers.id', 's.seller_id')
    .whereIn('o.id', orderIds)
    .where({ 's.is_download': false, 'o.fulfilment': 'waiting' })
    .where('s.quantity', '>', 0)
    .orderBy('s.id')
    .select('o.id as orderId', 'sellers.name as seller', 's.name');
}

/** The numbers of unfinished orders with the account's goods, or with their influencer's voucher. */
export function listEarningOrders({ db }: Shop, accountId: number): Promise<number[]> {
  const orderIds = db('seller_sales as s')
    .join('sellers', 'sellers.id', 's.seller_id')
    .where('sellers.account_id', accountId)
    .where('s.quantity', '>', 0)
    .select('s.order_id')
    .union(db('influencer_sales').where({ account_id: accountId }).select('order_id'));
  return db('orders')
    .whereIn('id', orderIds)
    .where({ state: 'placed' })
    .orderBy('id')
    .pluck('number');
}
