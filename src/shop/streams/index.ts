export * from './audience';
export * from './chapters';
export * from './streams';
export type * from './types';
