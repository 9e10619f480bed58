/** What keeps an order's parcels from leaving or from arriving. Each has a text under `problem`. */
import { DAY } from '../../common/dates';
import { type OrderRow, isBeforeDispatch } from '../orders';
import type { Shop } from '../shop';
import { carrierOf, lacksSender } from './carriers';
import { hasForeignCash } from './consignments';
import { LONGEST_CLAIM, isOutdated } from './packets';
import type { LastParcelState, Packet, TrackedParcel } from './types';

export const STUCK_DAYS = 14;
export const BAD_STATES = ['returning', 'returned', 'cancelled'];

/** Only a look at the carrier's site can settle these. */
const TO_CHECK = ['unknown', 'stale', 'notHanded'];

export function needsCheck(problem: string | undefined): boolean {
  return problem !== undefined && TO_CHECK.includes(problem);
}

/** `unanswered` if the carrier would answer the same request with the same packet. */
function lostAnswerProblem(shop: Shop, order: OrderRow, packet: Packet): string {
  const carrier = carrierOf(shop, order);
  const isSame = carrier?.name === packet.carrier && !isOutdated(packet, order);
  return isSame && carrier.isRepeatable && isBeforeDispatch(order) ? 'unanswered' : 'unknown';
}

export function packetProblem(shop: Shop, order: OrderRow, packet: Packet): string | undefined {
  switch (packet.state) {
    case 'claimed': {
      const isAbandoned = packet.created_at < shop.clock.now() - LONGEST_CLAIM;
      return isAbandoned ? lostAnswerProblem(shop, order, packet) : undefined;
    }
    case 'unknown':
      return lostAnswerProblem(shop, order, packet);
    case 'created':
      return isOutdated(packet, order) ? 'outdated' : undefined;
    case 'refused':
      return isBeforeDispatch(order) ? 'refused' : undefined;
    case 'stale':
      return 'stale';
    case 'leaving':
      return packet.cause ? 'notHanded' : undefined;
    default:
      return undefined;
  }
}

/** Why the carrier must not be asked for a packet at all. */
export function hindranceOf(shop: Shop, order: OrderRow): string | undefined {
  const carrier = carrierOf(shop, order);
  if (!carrier || !isBeforeDispatch(order)) return undefined;
  if (hasForeignCash(order)) return 'foreignCash';
  return lacksSender(shop.settings, carrier.name) ? `noSender.${carrier.name}` : undefined;
}

/** The news that speaks for the whole order: bad news, or else that of a parcel still on its way. */
export function leadingState(tracked: TrackedParcel[]): LastParcelState | undefined {
  const leading =
    tracked.find(({ last }) => last && BAD_STATES.includes(last.state)) ??
    tracked.find(({ last }) => last?.state !== 'delivered') ??
    tracked[0];
  return leading?.last;
}

export function journeyProblem(
  { clock }: Shop,
  order: OrderRow,
  tracked: TrackedParcel[],
): string | undefined {
  const states = tracked.flatMap(({ last }) => last?.state ?? []);
  if (states.length === 0 || order.fulfilment !== 'sent') return undefined;
  const bad = states.find((state) => BAD_STATES.includes(state));
  if (bad) return states.includes('delivered') ? 'partlyDelivered' : bad;
  const now = clock.now();
  return (order.sent_at ?? now) < now - STUCK_DAYS * DAY ? 'stuck' : undefined;
}
