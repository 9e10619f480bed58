import type { Knex } from 'knex';
import { NUMBER_SEPARATOR, trackingNumbersOf } from '../../common/parcels';
import { shorten } from '../../common/text';
import type { ParcelNews } from '../../providers/carriers';
import type { OrderRow } from '../orders';
import type { Shop } from '../shop';
import { trackingUrl } from './carriers';
import type { LastParcelState, TrackedParcel } from './types';

type SentOrder = Pick<OrderRow, 'id' | 'company' | 'tracking_number'>;

/** A subquery for `orders`. What was said of a number that has since been corrected is void. */
export function stateOfOrder(db: Knex): Knex.QueryBuilder {
  const enclosed = (column: string): string =>
    `'${NUMBER_SEPARATOR}' || ${column} || '${NUMBER_SEPARATOR}'`;
  return db('parcel_states')
    .whereRaw('parcel_states.order_id = orders.id')
    .whereRaw(
      `(${enclosed('orders.tracking_number')})
        like ('%' || ${enclosed('parcel_states.tracking_number')} || '%')`,
    );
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
  orderId: number,
  trackingNumber: string,
  news: ParcelNews,
): Promise<void> {
  await shop
    .db('parcel_states')
    .insert({
      order_id: orderId,
      tracking_number: trackingNumber,
      state: news.state,
      text: shorten(news.text, 200),
      checked_at: shop.clock.now(),
    })
    .onConflict(['order_id', 'tracking_number'])
    .merge();
}

/** Each number of the order, with its carrier's page and what `states` say of it. */
export function trackedParcelsOf(order: OrderRow, states: LastParcelState[] = []): TrackedParcel[] {
  return trackingNumbersOf(order).map((number) => ({
    number,
    url: trackingUrl(order, number),
    last: states.find((state) => state.tracking_number === number),
  }));
}

export async function listTrackedParcels({ db }: Shop, order: OrderRow): Promise<TrackedParcel[]> {
  if (order.tracking_number === '') return [];
  return trackedParcelsOf(order, await db('parcel_states').where({ order_id: order.id }).select());
}
