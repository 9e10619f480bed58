import type { Address } from '../../common/addresses';
import type { Instant } from '../../common/dates';
import type { Country } from '../../common/markets';
import { type Currency, type Minor, toMajor } from '../../common/money';
import type { ParcelState } from '../../common/parcels';
import type { ServiceFault } from '../../common/service-faults';
import type { ValuesOf } from '../../common/settings';
import type { Feed } from '../branch-feeds';

export interface Consignment {
  /** The order's number, which is also the variable symbol of cash on delivery. */
  orderNumber: string;
  /** The same, and for each further parcel of the order its place too, as in `1001-2`. */
  reference: string;
  /** Stays the same when the same packet is asked for again. */
  requestKey?: string;
  company: number;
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
  /** Tries the service, and its credentials, with a call that only reads. */
  verify?(now: Instant, companies?: number[]): Promise<void>;
}

export interface Carrier extends Tracker {
  name: string;
  /** The most consignments that `create` takes. */
  batchSize: number;
  /** It answers a known `requestKey` with the packet that it made, so it may be asked again. */
  isRepeatable?: boolean;
  create(consignments: Consignment[]): Promise<NewPackets>;
  /** One PDF. */
  labels(packetIds: string[]): Promise<Buffer>;
  cancel(packetId: string): Promise<void>;
  /** For a carrier that must be told what leaves. Safe to repeat. Gives its sheet's address. */
  handOver?(packetIds: string[]): Promise<string | undefined>;
}

/** The pickup points of one delivery company, as the carrier publishes them. */
export interface PointList<Definitions> {
  /** Names its job and its texts. */
  name: string;
  company: number;
  /** Goes before an id that another company's point had first. It never changes. */
  idPrefix: string;
  switchedBy: keyof Definitions;
  /** The settings without which the feeds cannot be asked. */
  needs: (keyof Definitions)[];
  feeds(settings: ValuesOf<Definitions>): Feed[];
  /** The doctor's name for feeds that fail, if the cure is the carrier's own. */
  fault?: string;
}

/** All that the shop knows of a carrier, or of a service that stands for several. */
export interface CarrierDescriptor<Definitions> {
  /** Names it in packets and in its texts. */
  name: string;
  /** The delivery companies that it serves, each with the page that a parcel's number is added to. */
  companies: Record<number, Record<Country, string>>;
  /** The companies that shoppers are offered only while it is configured. */
  connectedOnly?: number[];
  /** `carriers.*` make its card in the back office, and `branches.*` go to the pickup points' page. */
  settings: Definitions;
  /** It counts as configured once all of these are filled in. */
  needs: (keyof Definitions)[];
  /** Without it no packet is made, while those that exist are still printed, tracked and cancelled. */
  senderSetting?: keyof Definitions;
  /** Its courier comes to the company's address, so the doctor asks for one. */
  collects?: boolean;
  /** Which of the carriers that it stands for takes a company. Its client is named `name-line`. */
  lineOf?(company: number): string | undefined;
  open?(settings: ValuesOf<Definitions>, sender: Sender, line?: string): Carrier;
  /** For a carrier that makes no packets. Nothing while tracking is off. */
  openTracker?(settings: ValuesOf<Definitions>): Tracker | undefined;
  pointLists: PointList<Definitions>[];
}

/** The carrier answered, and said no. Unlike after a `ServiceFailure`, nothing has happened. */
export class CarrierRefusal extends Error {
  constructor(readonly fault: ServiceFault) {
    super(fault);
  }
}

/** Couriers collect only whole crowns, and a part payment can leave hellers due. */
export function codInMajor({ cod, currency }: Consignment): number {
  return currency === 'CZK' ? Math.round(toMajor(cod)) : toMajor(cod);
}

export function isPdf(content: Buffer): boolean {
  return content.toString('latin1', 0, 4) === '%PDF';
}
