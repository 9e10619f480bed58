export {
  carrierOf,
  lacksSender,
  missingCarriers,
  openCarrier,
  senderOf,
  trackerOf,
  trackingUrl,
} from './carriers';
export { cashOnDelivery, consignmentOf } from './consignments';
export { listParcelLines, sumPieces } from './contents';
export {
  claimPacket,
  deletePacket,
  isOutdated,
  listLabelSheets,
  listUnsettledOrderIds,
  outdatePackets,
  parcelsSweepJob,
  saveLabelSheet,
  sweepParcels,
  updatePacket,
} from './packets';
export { lastParcelState, listOrdersToPoll, saveParcelState, stateOfOrder } from './parcel-states';
export { countQueues, dispatchTasks, listQueue, loadParcels } from './queues';
export type { Packet, Parcel, ParcelFailure } from './types';
