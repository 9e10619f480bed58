import { NUMBER_SEPARATOR, trackingNumbersOf } from '../../common/parcels';
import { Refusal, conflict, invalidFields } from '../../common/refusal';
import { type Parcel, type ParcelFailure, deletePacket, loadParcels } from '../dispatch';
import {
  type Order,
  type OrderRow,
  isBeforeDispatch,
  lockOrder,
  refuseIfHeld,
  updateOrder,
  wrongState,
} from '../orders';
import { type Shop, transact } from '../shop';
import { dispatchOrder, markPacked } from '../order-life';
import { handOverPackets, markLeft } from './handover';
import { createPackets, lockParcel } from './new-packets';
import { reviewPackets } from './review';

export interface BatchResult {
  done: OrderRow[];
  failures: ParcelFailure[];
}

function refuseWhileClaimed({ packets, lacking, packetToCheck }: Parcel): void {
  const isBeingMade = packets.some(
    ({ state, position }) => state === 'claimed' && !lacking.includes(position),
  );
  if (isBeingMade && !packetToCheck) throw conflict('packet_claimed', 'admin-dispatch.beingMade');
}

function checkReady(parcel: Parcel): void {
  const { order, packets, lacking, problem } = parcel;
  if (!isBeforeDispatch(order)) throw wrongState(order);
  if (parcel.holds.length > 0) throw conflict('withdrawn', 'order-life.withdrawn');
  if (!parcel.mayLeave) throw conflict('unpaid', 'order-life.unpaid');
  const isReplaced =
    lacking.length === 0 && packets.length > 0 && packets.every(({ state }) => state === 'refused');
  if (problem && !isReplaced) throw conflict('packet_problem', problem);
  refuseWhileClaimed(parcel);
  if (lacking.length > 0) throw conflict('no_packet', 'admin-dispatch.noPacket');
}

/** Each order has its own transaction, so that one refusal does not stop the others. */
async function forEachParcel(
  shop: Shop,
  parcels: Parcel[],
  act: (shop: Shop, parcel: Parcel) => Promise<unknown>,
): Promise<BatchResult> {
  const result: BatchResult = { done: [], failures: [] };
  for (const { order } of parcels) {
    try {
      await transact(shop, async (shop) => act(shop, await lockParcel(shop, order.id)));
      result.done.push(order);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      result.failures.push({ order, cause: error.phrase, code: error.code });
    }
  }
  return result;
}

/** Makes the packets that are missing, and marks the orders as packed. Safe to repeat. */
export async function packOrders(
  shop: Shop,
  ids: number[],
  staffId?: number,
): Promise<BatchResult> {
  await reviewPackets(shop, ids);
  const parcels = await loadParcels(shop, ids);
  await createPackets(shop, parcels);
  return forEachParcel(shop, parcels, async (shop, parcel) => {
    checkReady(parcel);
    await markPacked(shop, parcel.order.id, { staffId });
  });
}

export async function sendOrders(
  shop: Shop,
  ids: number[],
  staffId?: number,
): Promise<BatchResult> {
  const result = await forEachParcel(shop, await loadParcels(shop, ids), async (shop, parcel) => {
    const { order, labelled } = parcel;
    if (order.sent_at !== null && order.state !== 'cancelled') return;
    checkReady(parcel);
    await dispatchOrder(shop, order.id, { staffId });
    const numbers = trackingNumbersOf(order);
    for (const packet of labelled) {
      if (numbers.includes(packet.barcode)) await markLeft(shop, packet);
    }
  });
  await handOverPackets(shop);
  return result;
}

/** Labels that were made for another number of parcels are void, and their packets are cancelled. */
export async function splitOrder(shop: Shop, orderId: number, count: number): Promise<OrderRow> {
  const order = await transact(shop, async (shop) => {
    const order = await lockOrder(shop, orderId);
    if (order.company === null) throw conflict('no_parcel', 'order-life.noParcel');
    if (!isBeforeDispatch(order)) throw wrongState(order);
    return updateOrder(shop, order, { parcel_count: count });
  });
  await reviewPackets(shop, [orderId]);
  return order;
}

/** A person has seen the withdrawal, and says that the carrier had taken the parcel before it. */
export async function sendDespiteHold(
  shop: Shop,
  orderId: number,
  { staffId }: { staffId?: number } = {},
): Promise<Order> {
  return transact(shop, async (shop) => {
    const order = await lockOrder(shop, orderId);
    if (order.fulfilment === 'waiting') await refuseIfHeld(shop, order);
    return dispatchOrder(shop, orderId, { hasLeft: true, staffId });
  });
}

/** Also the answer to an unknown outcome: the person found the packet on the carrier's site. */
export async function sendWithNumber(
  shop: Shop,
  orderId: number,
  numbers: string[],
  staffId?: number,
): Promise<OrderRow> {
  return transact(shop, async (shop) => {
    const parcel = await lockParcel(shop, orderId);
    const { order, packets, labelled, problem } = parcel;
    if (numbers.length === 0) {
      if (!parcel.isSentByHand) throw invalidFields({ trackingNumber: 'fields.required' });
      return dispatchOrder(shop, orderId, { staffId });
    }
    if (order.sent_at === null && numbers.length < order.parcel_count) {
      const values = { total: order.parcel_count };
      throw invalidFields({ trackingNumber: { key: 'admin-dispatch.allNumbers', values } });
    }
    const hasOldLabel = packets.some(
      (packet) => numbers.includes(packet.barcode) && !labelled.includes(packet),
    );
    if (problem && hasOldLabel && order.sent_at === null) throw conflict('packet_problem', problem);
    refuseWhileClaimed(parcel);
    for (const packet of packets) if (!packet.barcode) await deletePacket(shop, packet);
    const trackingNumber = numbers.join(NUMBER_SEPARATOR);
    return dispatchOrder(shop, orderId, { trackingNumber, staffId });
  });
}
