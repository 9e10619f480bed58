export * from './attachments';
export { loadGuideCards } from './cards';
export * from './list';
export * from './read-guide';
export * from './save-guide';
export type * from './types';
export * from './unlocks';
export * from './admin-attachments';
export * from './admin-guides';
