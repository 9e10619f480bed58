import { MINUTE } from '../../common/dates';
import { chunk } from '../../common/lists';
import { conflict } from '../../common/refusal';
import { shorten } from '../../common/text';
import { defineJob } from '../../platform/jobs';
import { CarrierRefusal } from '../../providers/carriers';
import { ServiceFailure } from '../../providers/http';
import {
  type Packet,
  type Parcel,
  deletePacket,
  isOutdated,
  listUnsettledOrderIds,
  loadParcels,
  openCarrier,
  updatePacket,
} from '../dispatch';
import { isBeforeDispatch, lockOrder, updateOrder } from '../orders';
import { type Shop, transact } from '../shop';

/** The words of a carrier that refused or did not answer. Any other error is the shop's own. */
export function carrierCause(error: unknown): string {
  const isCarriers = error instanceof CarrierRefusal || error instanceof ServiceFailure;
  if (!isCarriers) throw error;
  return shorten(error.message, 300);
}

async function forgetPacket(shop: Shop, packet: Packet): Promise<void> {
  await transact(shop, async (shop) => {
    const order = await lockOrder(shop, packet.order_id);
    await deletePacket(shop, packet);
    if (order.sent_at === null && order.tracking_number === packet.barcode) {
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

async function reviewPacket(shop: Shop, { order, packet }: Parcel): Promise<void> {
  if (packet?.state === 'refused' && !isBeforeDispatch(order)) await deletePacket(shop, packet);
  if (packet?.state !== 'created') return;
  if (isOutdated(packet, order)) await withdrawPacket(shop, packet);
  else if (order.sent_at !== null) await updatePacket(shop, packet, { state: 'handed' });
}

/** Brings packets into line with orders that were corrected, paid, cancelled or sent. */
export async function reviewPackets(shop: Shop, orderIds: number[]): Promise<void> {
  for (const ids of chunk(orderIds, 200)) {
    for (const parcel of await loadParcels(shop, ids)) await reviewPacket(shop, parcel);
  }
}

/** A person has made sure that the carrier has no such packet, so another may be made. */
export async function releasePacket(shop: Shop, orderId: number, packetId: number): Promise<void> {
  const [parcel] = await loadParcels(shop, [orderId]);
  if (parcel?.packet?.id !== packetId || !parcel.needsCheck) {
    throw conflict('nothing_to_release', 'order-life.changed');
  }
  await forgetPacket(shop, parcel.packet);
}

async function reviewUnsettled(shop: Shop): Promise<void> {
  await reviewPackets(shop, await listUnsettledOrderIds(shop));
}

export const parcelsReviewJob = defineJob('parcels.review', reviewUnsettled, { every: 2 * MINUTE });
