export {
  type Carrier,
  type CarrierName,
  CarrierRefusal,
  type Consignment,
  type PacketOutcome,
  type ParcelNews,
  type Sender,
  type Tracker,
} from './carrier';
export { glsCarrier } from './gls';
export { packetaCarrier } from './packeta';
export { postTracker } from './post';
