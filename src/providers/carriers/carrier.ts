import type { Address } from '../../common/addresses';
import type { Instant } from '../../common/dates';
import type { Currency, Minor } from '../../common/money';
import type { ParcelState } from '../../common/parcels';
import type { ServiceFault } from '../../common/service-faults';

export interface Consignment {
  /** The order's number, which is also the variable symbol of cash on delivery. */
  reference: string;
  address: Address;
  email: string;
  phone: string;
  /** The carrier's own id of a pickup point. */
  pointCode?: string;
  weightGrams: number;
  currency: Currency;
  value: Minor;
  cod: Minor;
}

export interface Sender {
  name: string;
  street: string;
  town: string;
  zip: string;
  email: string;
  phone: string;
}

export type PacketOutcome = { id: string; barcode: string } | { refusal: ServiceFault };

export interface NewPackets {
  /** By reference. A consignment that is missing here may or may not have become a packet. */
  outcomes: Map<string, PacketOutcome>;
  /** The labels of all the new packets, if the carrier sends them at once. */
  labels?: Buffer;
}

export interface ParcelNews {
  state: ParcelState;
  /** In the carrier's words. */
  text: string;
}

export interface Tracker {
  /** Nothing for a number that the carrier does not know. */
  track(trackingNumber: string): Promise<ParcelNews | undefined>;
}

export type CarrierName = 'packeta' | 'gls' | 'pretend';

export interface Carrier extends Tracker {
  name: CarrierName;
  /** The most consignments that `create` takes. */
  batchSize: number;
  create(consignments: Consignment[]): Promise<NewPackets>;
  /** One PDF. */
  labels(packetIds: string[]): Promise<Buffer>;
  cancel(packetId: string): Promise<void>;
  /** Tries the credentials with a call that only reads. */
  verify?(now: Instant): Promise<void>;
}

/** The carrier answered, and said no. Unlike after a `ServiceFailure`, nothing has happened. */
export class CarrierRefusal extends Error {
  constructor(readonly fault: ServiceFault) {
    super(fault);
  }
}

export function isPdf(content: Buffer): boolean {
  return content.toString('latin1', 0, 4) === '%PDF';
}
