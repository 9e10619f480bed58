import type { Instant } from '../../common/dates';
import type { Minor } from '../../common/money';
import type { ParcelState } from '../../common/parcels';
import type { Phrase } from '../../common/phrases';
import type { Hold, OrderRow } from '../orders';
import type { AwaitedGoods } from './awaited-goods';

/**
 * `claimed` while the carrier is being asked, then `created`, `refused` or `unknown`. A created
 * packet ends as `handed` over, or as `stale` when it no longer fits and could not be cancelled.
 */
export type PacketState = 'claimed' | 'created' | 'refused' | 'unknown' | 'stale' | 'handed';

export interface Packet {
  id: number;
  order_id: number;
  carrier: string;
  state: PacketState;
  /** The order's revision and cash on delivery that the carrier was told. */
  revision: number;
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

/** An order as the stockroom sees it. */
export interface Parcel {
  order: OrderRow;
  packet?: Packet;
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
  trackingUrl?: string;
  goesByPost: boolean;
  problem?: Phrase;
  /** The problem is one that its carrier would refuse, or get wrong, so no packet is asked for. */
  isHindered: boolean;
  /** The packet waits for a person to look at the carrier's site. */
  needsCheck: boolean;
}

export interface ParcelFailure {
  order: Pick<OrderRow, 'id' | 'number'>;
  cause: Phrase | string;
}
