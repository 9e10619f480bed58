export * from './age';
export * from './key-file';
export { type FilePart, type Manifest, SHA256, SHARED_FOLDER, type SharedFile } from './layout';
export * from './read';
export * from './source';
export * from './write';
