import { chunk, groupBy } from '../../common/lists';
import { Refusal, conflict, found } from '../../common/refusal';
import { shorten } from '../../common/text';
import { type Carrier, CarrierRefusal, type PacketOutcome } from '../../providers/carriers';
import {
  type Packet,
  type Parcel,
  type ParcelFailure,
  carrierOf,
  claimPacket,
  consignmentOf,
  deletePacket,
  loadParcels,
  saveLabelSheet,
  updatePacket,
} from '../dispatch';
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
import { carrierCause, reviewPackets } from './review';

export interface BatchResult {
  done: OrderRow[];
  failures: ParcelFailure[];
}

interface Claim {
  order: OrderRow;
  packet: Packet;
}

async function lockParcel(shop: Shop, orderId: number): Promise<Parcel> {
  await lockOrder(shop, orderId);
  return found((await loadParcels(shop, [orderId]))[0]);
}

/** A number that was typed by hand stands for a packet made on the carrier's own site. */
function lacksPacket({ order, packet, isConnected }: Parcel): boolean {
  const hasNone = !packet || packet.state === 'refused';
  return isConnected && hasNone && order.tracking_number === '';
}

function needsPacket(parcel: Parcel): boolean {
  return (
    lacksPacket(parcel) && !parcel.isHindered && parcel.mayLeave && isBeforeDispatch(parcel.order)
  );
}

async function claimPackets(shop: Shop, carrier: Carrier, parcels: Parcel[]): Promise<Claim[]> {
  return transact(shop, async (shop) => {
    const claims: Claim[] = [];
    for (const { order } of parcels) {
      const parcel = await lockParcel(shop, order.id);
      const packet = needsPacket(parcel) && (await claimPacket(shop, parcel.order, carrier.name));
      if (packet) claims.push({ order: parcel.order, packet });
    }
    return claims;
  });
}

function changesOf(outcome: PacketOutcome | undefined): Partial<Packet> {
  if (!outcome) return { state: 'unknown' };
  if ('refusal' in outcome) return { state: 'refused', cause: shorten(outcome.refusal, 300) };
  return { state: 'created', carrier_id: outcome.id, barcode: outcome.barcode };
}

/** False if the carrier did not answer. */
async function askCarrier(shop: Shop, carrier: Carrier, claims: Claim[]): Promise<boolean> {
  let answer;
  try {
    answer = await carrier.create(
      claims.map(({ order, packet }) => ({
        ...consignmentOf(order),
        requestKey: `${packet.id}-${packet.created_at}`,
      })),
    );
  } catch (error) {
    const state = error instanceof CarrierRefusal ? 'refused' : 'unknown';
    const cause = carrierCause(error);
    for (const { packet } of claims) await updatePacket(shop, packet, { state, cause });
    return state === 'refused';
  }
  const { outcomes, labels } = answer;
  const count = [...outcomes.values()].filter((outcome) => 'id' in outcome).length;
  await transact(shop, async (shop) => {
    const sheetId = labels ? await saveLabelSheet(shop, labels, count) : null;
    for (const { packet } of claims) {
      const order = await lockOrder(shop, packet.order_id);
      const changes = changesOf(outcomes.get(String(order.number)));
      const { barcode } = changes;
      await updatePacket(shop, packet, { ...changes, sheet_id: barcode ? sheetId : null });
      if (barcode && !order.tracking_number) {
        await updateOrder(shop, order, { tracking_number: barcode });
      }
    }
  });
  return true;
}

/** A silent carrier is not asked about the rest, each of which a person would have to check. */
async function createPackets(shop: Shop, parcels: Parcel[]): Promise<void> {
  const groups = groupBy(parcels.filter(needsPacket), ({ order }) => carrierOf(shop, order)?.name);
  for (const group of groups.values()) {
    const carrier = group[0] && carrierOf(shop, group[0].order);
    if (!carrier) continue;
    for (const batch of chunk(group, carrier.batchSize)) {
      const claims = await claimPackets(shop, carrier, batch);
      if (claims.length > 0 && !(await askCarrier(shop, carrier, claims))) break;
    }
  }
}

function checkReady(parcel: Parcel): void {
  const { order, packet, problem } = parcel;
  if (!isBeforeDispatch(order)) throw wrongState(order);
  if (parcel.holds.length > 0) throw conflict('withdrawn', 'order-life.withdrawn');
  if (!parcel.mayLeave) throw conflict('unpaid', 'order-life.unpaid');
  const isReplaced = packet?.state === 'refused' && !lacksPacket(parcel);
  if (problem && !isReplaced) throw conflict('packet_problem', problem);
  if (packet?.state === 'claimed') throw conflict('packet_claimed', 'admin-dispatch.beingMade');
  if (lacksPacket(parcel)) throw conflict('no_packet', 'admin-dispatch.noPacket');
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
      result.failures.push({ order, cause: error.phrase });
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
  return forEachParcel(shop, await loadParcels(shop, ids), async (shop, parcel) => {
    const { order, packet } = parcel;
    if (order.sent_at !== null && order.state !== 'cancelled') return;
    checkReady(parcel);
    await dispatchOrder(shop, order.id, { staffId });
    if (packet?.state === 'created' && packet.barcode === order.tracking_number) {
      await updatePacket(shop, packet, { state: 'handed' });
    }
  });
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
  trackingNumber: string,
  staffId?: number,
): Promise<OrderRow> {
  return transact(shop, async (shop) => {
    const { order, packet, problem, needsCheck } = await lockParcel(shop, orderId);
    const isOldLabel = order.sent_at === null && packet?.barcode === trackingNumber;
    if (problem && isOldLabel) throw conflict('packet_problem', problem);
    if (packet && !packet.barcode) {
      const isBeingMade = packet.state === 'claimed' && !needsCheck;
      if (isBeingMade) throw conflict('packet_claimed', 'admin-dispatch.beingMade');
      await deletePacket(shop, packet);
    }
    return dispatchOrder(shop, orderId, { trackingNumber, staffId });
  });
}
