import { chunk, groupBy } from '../../common/lists';
import { NUMBER_SEPARATOR } from '../../common/parcels';
import { found } from '../../common/refusal';
import { shorten } from '../../common/text';
import {
  type Carrier,
  CarrierRefusal,
  type Consignment,
  type PacketOutcome,
} from '../../providers/carriers';
import {
  type Packet,
  type Parcel,
  carrierOf,
  claimPacket,
  consignmentOf,
  listPackets,
  loadParcels,
  saveLabelSheet,
  updatePacket,
} from '../dispatch';
import { type Order, isBeforeDispatch, lockOrder, updateOrder } from '../orders';
import { type Shop, transact } from '../shop';
import { carrierCause } from './carrier-cause';

interface Place {
  orderId: number;
  position: number;
}

interface Claim {
  packet: Packet;
  consignment: Consignment;
  /** The carrier was asked before, and may have made the packet then. */
  isRepeat: boolean;
}

export async function lockParcel(shop: Shop, orderId: number): Promise<Parcel> {
  await lockOrder(shop, orderId);
  return found((await loadParcels(shop, [orderId]))[0]);
}

function placesToFill({ order, lacking, isHindered, mayLeave }: Parcel): Place[] {
  const mayAsk = !isHindered && mayLeave && isBeforeDispatch(order);
  return mayAsk ? lacking.map((position) => ({ orderId: order.id, position })) : [];
}

async function claimPlace(shop: Shop, carrier: Carrier, place: Place): Promise<Claim | undefined> {
  const { orderId, position } = place;
  const parcel = await lockParcel(shop, orderId);
  const { order, packets } = parcel;
  const isOpen = placesToFill(parcel).some((each) => each.position === position);
  if (!isOpen || carrierOf(shop, order)?.name !== carrier.name) return undefined;
  const packet = await claimPacket(shop, order, carrier.name, position);
  if (!packet) return undefined;
  return {
    packet,
    consignment: { ...consignmentOf(order, position), requestKey: packet.request_key },
    isRepeat: packets.some((each) => each.request_key === packet.request_key),
  };
}

async function claimPlaces(shop: Shop, carrier: Carrier, places: Place[]): Promise<Claim[]> {
  return transact(shop, async (shop) => {
    const claims: Claim[] = [];
    for (const place of places) {
      const claim = await claimPlace(shop, carrier, place);
      if (claim) claims.push(claim);
    }
    return claims;
  });
}

function changesOf(outcome: PacketOutcome | undefined): Partial<Packet> {
  if (!outcome) return { state: 'unknown' };
  if ('refusal' in outcome) return { state: 'refused', cause: shorten(outcome.refusal, 300) };
  return { state: 'created', carrier_id: outcome.id, barcode: outcome.barcode };
}

/** An order gets its numbers once each of its parcels has one. */
async function numberOrder(shop: Shop, order: Order): Promise<void> {
  const made = (await listPackets(shop, [order.id])).filter(
    ({ state, position }) => state === 'created' && position <= order.parcel_count,
  );
  if (order.tracking_number || made.length < order.parcel_count) return;
  const numbers = made.map((packet) => packet.barcode).join(NUMBER_SEPARATOR);
  await updateOrder(shop, order, { tracking_number: numbers });
}

/** False if the carrier did not answer. */
async function askCarrier(shop: Shop, carrier: Carrier, claims: Claim[]): Promise<boolean> {
  let answer;
  try {
    answer = await carrier.create(claims.map((claim) => claim.consignment));
  } catch (error) {
    const isRefusal = error instanceof CarrierRefusal;
    const cause = carrierCause(error);
    for (const { packet, isRepeat } of claims) {
      const state = isRefusal && !isRepeat ? 'refused' : 'unknown';
      await updatePacket(shop, packet, { state, cause });
    }
    return isRefusal;
  }
  const { outcomes, labels } = answer;
  const count = [...outcomes.values()].filter((outcome) => 'id' in outcome).length;
  await transact(shop, async (shop) => {
    const sheetId = labels ? await saveLabelSheet(shop, labels, count) : null;
    for (const { packet, consignment } of claims) {
      const order = await lockOrder(shop, packet.order_id);
      const changes = changesOf(outcomes.get(consignment.reference));
      await updatePacket(shop, packet, { ...changes, sheet_id: changes.barcode ? sheetId : null });
      if (changes.barcode) await numberOrder(shop, order);
    }
  });
  return true;
}

/** A silent carrier is not asked about the rest, each of which a person would have to check. */
export async function createPackets(shop: Shop, parcels: Parcel[]): Promise<void> {
  for (const group of groupBy(parcels, ({ order }) => carrierOf(shop, order)?.name).values()) {
    const carrier = group[0] && carrierOf(shop, group[0].order);
    if (!carrier) continue;
    for (const batch of chunk(group.flatMap(placesToFill), carrier.batchSize)) {
      const claims = await claimPlaces(shop, carrier, batch);
      if (claims.length > 0 && !(await askCarrier(shop, carrier, claims))) break;
    }
  }
}
