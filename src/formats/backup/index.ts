export { decrypt, encryptionTo, generateKeyPair } from './age';
export { type KeyFile, readKeyFile, writeKeyFile } from './key-file';
export { type FilePart, SHA256, SHARED_FOLDER, type SharedFile } from './layout';
export {
  type VerifiedArchive,
  readArchiveHead,
  readArchivedFiles,
  readArchivedRows,
  verifyArchive,
} from './read';
export { type Archive, type ArchiveSource, inSmallGroups, isGzipped, sourceOf } from './source';
export { type ArchiveContent, streamWholeArchive, writeArchive } from './write';
