export { collectLabels } from './labels';
export { packOrders, sendDespiteHold, sendOrders, sendWithNumber, splitOrder } from './packing';
export { packingSlipsPdf, pickListPdf } from './papers';
export { parcelsPollJob } from './polling';
export { parcelsReviewJob, releasePacket } from './review';
