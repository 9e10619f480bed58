import { chunk, groupBy } from '../../common/lists';
import { SERVICE_FAULTS } from '../../common/service-faults';
import {
  type Packet,
  listLeavingPackets,
  noteHandover,
  openCarrier,
  updatePacket,
} from '../dispatch';
import { type Shop, transact } from '../shop';
import { carrierCause } from './carrier-cause';

const BATCH_SIZE = 200;

/** The packet has left the shop. Some carriers have yet to be told so. */
export async function markLeft(shop: Shop, packet: Packet): Promise<void> {
  const state = openCarrier(shop, packet.carrier)?.handOver ? 'leaving' : 'handed';
  await updatePacket(shop, packet, { state });
}

/** Gives the cause if the carrier could not be told. */
async function tellCarrier(
  shop: Shop,
  name: string,
  packets: Packet[],
): Promise<string | undefined> {
  const carrier = openCarrier(shop, name);
  if (!carrier?.handOver) return SERVICE_FAULTS.noConnection;
  try {
    const url = await carrier.handOver(packets.map((packet) => packet.carrier_id));
    await transact(shop, (shop) => noteHandover(shop, name, packets, url));
    return undefined;
  } catch (error) {
    return carrierCause(error);
  }
}

/** Tells carriers what has been sent. What fails stays for the next run, and shows as a problem. */
export async function handOverPackets(shop: Shop): Promise<void> {
  for (const [name, all] of groupBy(await listLeavingPackets(shop), (packet) => packet.carrier)) {
    for (const packets of chunk(all, BATCH_SIZE)) {
      const cause = await tellCarrier(shop, name, packets);
      for (const packet of cause ? packets : []) await updatePacket(shop, packet, { cause });
    }
  }
}
