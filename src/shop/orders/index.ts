export * from './find-order';
export * from './freeze-lines';
export * from './history';
export * from './insert-order';
export * from './parcel-finder';
export type * from './types';
