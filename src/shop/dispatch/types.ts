import type { Instant } from '../../common/dates';
import type { Minor } from '../../common/money';
import type { ParcelState } from '../../common/parcels';
import type { Phrase } from '../../common/phrases';
import type { Hold, OrderRow } from '../orders';
import type { AwaitedGoods } from './awaited-goods';

/**
 * `claimed` while the carrier is being asked, then `created`, `refused` or `unknown`. A created
 * packet ends as `handed` over, or as `stale` when it no longer fits and could not be cancelled.
 * It is `leaving` from its sending until a carrier that must be told of that has been.
 */
export type PacketState =
  'claimed' | 'created' | 'refused' | 'unknown' | 'stale' | 'leaving' | 'handed';

export interface Packet {
  id: number;
  order_id: number;
  carrier: string;
  state: PacketState;
  /** Which of the order's parcels it is, from 1. */
  position: number;
  /** By which a carrier knows a repeated request. */
  request_key: string;
  /** What was true of the order when the carrier was asked. */
  revision: number;
  parcel_count: number;
  cod: Minor;
  carrier_id: string;
  barcode: string;
  cause: string;
  sheet_id: number | null;
  created_at: Instant;
}

export interface LastParcelState {
  order_id: number;
  tracking_number: string;
  state: ParcelState;
  text: string;
  checked_at: Instant;
}

export interface TrackedParcel {
  number: string;
  /** The carrier's public page. The owner's own deliveries have none. */
  url?: string;
  last?: LastParcelState;
}

/** The sheet that a courier signs for the parcels of one sending. */
export interface Handover {
  id: number;
  carrier: string;
  url: string;
  created_at: Instant;
}

/** An order as the stockroom sees it. */
export interface Parcel {
  order: OrderRow;
  packets: Packet[];
  /** The packets whose labels are valid. */
  labelled: Packet[];
  /** The positions of the parcels for which packing would ask the carrier. */
  lacking: number[];
  tracked: TrackedParcel[];
  lastState?: LastParcelState;
  cod: Minor;
  /** The withdrawals that keep it in the shop until staff have decided. */
  holds: Hold[];
  /** Ordered goods that have not come in yet. */
  awaited: AwaitedGoods[];
  /** Paid, or to be paid on delivery, and not held. */
  mayLeave: boolean;
  /** Its carrier is set up, so packing makes a packet. */
  isConnected: boolean;
  hasLabel: boolean;
  /** Packed for a carrier that is not connected, so it leaves with a typed number or with none. */
  isSentByHand: boolean;
  goesByPost: boolean;
  problem?: Phrase;
  /** The problem is one that its carrier would refuse, or get wrong, so no packet is asked for. */
  isHindered: boolean;
  /** It waits for a person to look at the carrier's site. */
  packetToCheck?: Packet;
}

export interface ParcelFailure {
  order: Pick<OrderRow, 'id' | 'number'>;
  cause: Phrase | string;
  /** Of the refusal, where it was one. */
  code?: string;
}
