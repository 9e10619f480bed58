export { dispatchJobs } from './jobs';
export { collectLabels } from './labels';
export { packOrders, sendDespiteHold, sendOrders, sendWithNumber } from './packing';
export { packingSlipsPdf, pickListPdf } from './papers';
export { releasePacket } from './review';
