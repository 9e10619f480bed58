import type { Knex } from 'knex';
import { shorten } from '../../common/text';
import type { ParcelNews } from '../../providers/carriers';
import type { OrderRow } from '../orders';
import type { Shop } from '../shop';
import type { LastParcelState } from './types';

type SentOrder = Pick<OrderRow, 'id' | 'company' | 'tracking_number'>;

/** A subquery for `orders`. What was said of a number that has since been corrected is void. */
export function stateOfOrder(db: Knex): Knex.QueryBuilder {
  return db('parcel_states')
    .whereRaw('parcel_states.order_id = orders.id')
    .whereRaw('parcel_states.tracking_number = orders.tracking_number');
}

export async function listOrdersToPoll({ db }: Shop): Promise<SentOrder[]> {
  return db('orders')
    .where({ state: 'placed', fulfilment: 'sent' })
    .whereNot({ tracking_number: '' })
    .orderBy('id')
    .select('id', 'company', 'tracking_number');
}

export async function saveParcelState(
  shop: Shop,
  order: SentOrder,
  news: ParcelNews,
): Promise<void> {
  await shop
    .db('parcel_states')
    .insert({
      order_id: order.id,
      tracking_number: order.tracking_number,
      state: news.state,
      text: shorten(news.text, 200),
      checked_at: shop.clock.now(),
    })
    .onConflict('order_id')
    .merge();
}

export async function lastParcelState(
  { db }: Shop,
  { id, tracking_number }: SentOrder,
): Promise<LastParcelState | undefined> {
  return db('parcel_states').where({ order_id: id, tracking_number }).first();
}
