import { MINUTE } from '../../common/dates';
import { chunk } from '../../common/lists';
import { trackingNumbersOf } from '../../common/parcels';
import { conflict } from '../../common/refusal';
import { defineJob } from '../../platform/jobs';
import {
  type Packet,
  deletePacket,
  isOutdated,
  listUnsettledOrderIds,
  loadParcels,
  openCarrier,
  updatePacket,
} from '../dispatch';
import { type OrderRow, isBeforeDispatch, lockOrder, updateOrder } from '../orders';
import { type Shop, transact } from '../shop';
import { carrierCause } from './carrier-cause';
import { handOverPackets, markLeft } from './handover';

async function forgetPacket(shop: Shop, packet: Packet): Promise<void> {
  await transact(shop, async (shop) => {
    const order = await lockOrder(shop, packet.order_id);
    await deletePacket(shop, packet);
    if (order.sent_at === null && trackingNumbersOf(order).includes(packet.barcode)) {
      await updateOrder(shop, order, { tracking_number: '' });
    }
  });
}

/** Flagged first, so that whatever goes wrong afterwards leaves it for a person. */
async function withdrawPacket(shop: Shop, packet: Packet): Promise<void> {
  const mayCancel = await transact(shop, async (shop) => {
    const order = await lockOrder(shop, packet.order_id);
    const isFlagged = await updatePacket(shop, packet, { state: 'stale' });
    return isFlagged && order.sent_at === null;
  });
  const carrier = openCarrier(shop, packet.carrier);
  if (!mayCancel || !carrier) return;
  try {
    await carrier.cancel(packet.carrier_id);
  } catch (error) {
    await updatePacket(shop, { ...packet, state: 'stale' }, { cause: carrierCause(error) });
    return;
  }
  await forgetPacket(shop, packet);
}

async function reviewPacket(shop: Shop, order: OrderRow, packet: Packet): Promise<void> {
  const isWanted = isBeforeDispatch(order) && packet.position <= order.parcel_count;
  if (packet.state === 'refused' && !isWanted) await deletePacket(shop, packet);
  if (packet.state !== 'created') return;
  if (isOutdated(packet, order)) await withdrawPacket(shop, packet);
  else if (order.sent_at !== null) await markLeft(shop, packet);
}

/** Brings packets into line with orders that were corrected, paid, cancelled or sent. */
export async function reviewPackets(shop: Shop, orderIds: number[]): Promise<void> {
  for (const ids of chunk(orderIds, 200)) {
    for (const { order, packets } of await loadParcels(shop, ids)) {
      for (const packet of packets) await reviewPacket(shop, order, packet);
    }
  }
}

/** A person has made sure that the carrier has no such packet, so another may be made. */
export async function releasePacket(shop: Shop, orderId: number, packetId: number): Promise<void> {
  const [parcel] = await loadParcels(shop, [orderId]);
  if (parcel?.packetToCheck?.id !== packetId) {
    throw conflict('nothing_to_release', 'order-life.changed');
  }
  await forgetPacket(shop, parcel.packetToCheck);
}

async function reviewUnsettled(shop: Shop): Promise<void> {
  await reviewPackets(shop, await listUnsettledOrderIds(shop));
  await handOverPackets(shop);
}

export const parcelsReviewJob = defineJob('parcels.review', reviewUnsettled, { every: 2 * MINUTE });
