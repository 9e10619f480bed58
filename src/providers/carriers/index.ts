import { balikobot } from './balikobot';
import { gls } from './gls';
import { packeta } from './packeta';
import { post } from './post';

export const CARRIERS = [packeta, gls, post, balikobot];

export type KnownCarrier = (typeof CARRIERS)[number];
export type KnownPointList = KnownCarrier['pointLists'][number];

export const POINT_LISTS = CARRIERS.flatMap<KnownPointList>((carrier) => carrier.pointLists);

export {
  type Carrier,
  CarrierRefusal,
  type Consignment,
  type PacketOutcome,
  type ParcelNews,
  type Sender,
  type Tracker,
} from './carrier';
