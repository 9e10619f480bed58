export * from './carriers';
export * from './consignments';
export * from './contents';
export * from './packets';
export * from './parcel-states';
export * from './queues';
export type * from './types';
