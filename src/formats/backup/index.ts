export { isGzipped } from './entries';
export type { FilePart, Manifest } from './layout';
export * from './read';
export * from './write';
