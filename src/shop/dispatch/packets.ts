import { randomBytes } from 'node:crypto';
import { DAY, MINUTE } from '../../common/dates';
import { trackingNumbersOf } from '../../common/parcels';
import { insertRow } from '../../platform/database';
import { sweepRows } from '../../platform/database/batches';
import { defineJob } from '../../platform/jobs';
import type { OrderRow } from '../orders';
import type { Shop } from '../shop';
import { cashOfParcel } from './consignments';
import type { Packet } from './types';

/** A claim that is older was left by a process that stopped in the middle of a call. */
export const LONGEST_CLAIM = 5 * MINUTE;
const LABELS_KEPT = 30 * DAY;

export interface LabelSheet {
  id: number;
  packet_count: number;
  pdf: Buffer;
}

export async function listPackets({ db }: Shop, orderIds: number[]): Promise<Packet[]> {
  return db('packets').whereIn('order_id', orderIds).orderBy('position').select();
}

/**
 * For a place that a locked order lacks. Only who gets the claim may ask the carrier. A refusal is
 * tried anew, while a request whose answer was lost is repeated under its old key.
 */
export async function claimPacket(
  { db, clock }: Shop,
  order: OrderRow,
  carrier: string,
  position = 1,
): Promise<Packet | undefined> {
  const place = { order_id: order.id, position };
  await db('packets')
    .where({ ...place, state: 'refused' })
    .delete();
  const [packet] = await db('packets')
    .insert({
      ...place,
      carrier,
      state: 'claimed',
      request_key: `${order.number}-${randomBytes(8).toString('hex')}`,
      revision: order.revision,
      parcel_count: order.parcel_count,
      cod: cashOfParcel(order, position),
      cause: '',
      created_at: clock.now(),
    })
    .onConflict(['order_id', 'position'])
    .merge(['state', 'cause', 'created_at'])
    .whereIn('packets.state', ['claimed', 'unknown'])
    .returning('*');
  return packet;
}

/** False if the packet has changed since it was read. */
export async function updatePacket(
  { db }: Shop,
  { id, state }: Packet,
  changes: Partial<Packet>,
): Promise<boolean> {
  return (await db('packets').where({ id, state }).update(changes)) > 0;
}

export async function deletePacket({ db }: Shop, { id }: Packet): Promise<void> {
  await db('packets').where({ id }).delete();
}

/** No order has the revision 0. False if the order has no packet. */
export async function outdatePackets({ db }: Shop, orderId: number): Promise<boolean> {
  return (await db('packets').where({ order_id: orderId }).update({ revision: 0 })) > 0;
}

/** Whether the label says something that is no longer true of the order. */
export function isOutdated(packet: Packet, order: OrderRow): boolean {
  if (packet.revision !== order.revision) return true;
  if (order.sent_at !== null) return !trackingNumbersOf(order).includes(packet.barcode);
  if (order.state === 'cancelled' || packet.parcel_count !== order.parcel_count) return true;
  return packet.cod !== cashOfParcel(order, packet.position);
}

export async function listUnsettledOrderIds({ db }: Shop): Promise<number[]> {
  return db('packets').whereIn('state', ['created', 'refused']).pluck('order_id');
}

export async function saveLabelSheet(shop: Shop, pdf: Buffer, count: number): Promise<number> {
  const row = { pdf, packet_count: count, created_at: shop.clock.now() };
  return insertRow(shop.db, 'label_sheets', row);
}

export async function listLabelSheets({ db }: Shop, ids: number[]): Promise<LabelSheet[]> {
  return db('label_sheets').whereIn('id', ids).orderBy('id').select();
}

/** Labels hold addresses, and the parcel numbers of an erased customer lead to one. */
export async function sweepParcels({ db, clock }: Shop): Promise<void> {
  await sweepRows(db, { table: 'label_sheets', size: 5 }, (sheets) =>
    sheets.where('created_at', '<', clock.now() - LABELS_KEPT),
  );
  await sweepRows(db, { table: 'handovers' }, (sheets) =>
    sheets.where('created_at', '<', clock.now() - LABELS_KEPT),
  );
  for (const table of ['packets', 'parcel_states']) {
    const erased = db('orders')
      .whereRaw(`orders.id = ${table}.order_id`)
      .where({ email: '', search_text: '' });
    await sweepRows(db, { table, key: 'order_id' }, (rows) => rows.whereExists(erased));
  }
}

export const parcelsSweepJob = defineJob('parcels.sweep', sweepParcels, { every: DAY });
