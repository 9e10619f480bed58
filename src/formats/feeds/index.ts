export * from './availability';
export * from './google';
export * from './heureka';
export type * from './item';
export * from './zbozi';
