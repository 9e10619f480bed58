export {
  carrierOf,
  lacksSender,
  missingCarriers,
  openCarrier,
  senderOf,
  trackerOf,
} from './carriers';
export { cashOnDelivery, consignmentOf, consignmentsOf } from './consignments';
export { listParcelLines, sumPieces } from './contents';
export { listHandovers, listLeavingPackets, noteHandover } from './handovers';
export {
  claimPacket,
  deletePacket,
  isOutdated,
  listLabelSheets,
  listPackets,
  listUnsettledOrderIds,
  outdatePackets,
  parcelsSweepJob,
  saveLabelSheet,
  sweepParcels,
  updatePacket,
} from './packets';
export {
  listOrdersToPoll,
  listTrackedParcels,
  saveParcelState,
  stateOfOrder,
  trackedParcelsOf,
} from './parcel-states';
export { BAD_STATES } from './problems';
export { countQueues, dispatchTasks, listQueue, loadParcels } from './queues';
export type { Handover, Packet, Parcel, ParcelFailure, TrackedParcel } from './types';
