import { createReadStream } from 'node:fs';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { OperatorError } from '../../common/refusal';
import { ignoreMissing } from '../../platform/storage';
import { SHARED_FOLDER, type SharedFile } from './layout';

/** Where an archive and its shared files are read from. */
export interface ArchiveSource {
  /** For messages. */
  name: string;
  isGzipped(): Promise<boolean>;
  open(): Readable;
  readShared(file: SharedFile): Promise<Buffer>;
}

/** A path, or another source. */
export type Archive = string | ArchiveSource;

const GROUP = { files: 8, bytes: 4_000_000 };

export async function isGzipped(file: string): Promise<boolean> {
  return (await buffer(createReadStream(file, { end: 1 }))).toString('hex') === '1f8b';
}

export function sourceOf(archive: Archive): ArchiveSource {
  if (typeof archive !== 'string') return archive;
  const folder = path.join(path.dirname(archive), SHARED_FOLDER);
  return {
    name: archive,
    // Some browsers unzip what they download.
    isGzipped: () => isGzipped(archive),
    open: () => createReadStream(archive),
    async readShared({ key, sha256 }) {
      const content = await readFile(path.join(folder, sha256)).catch(ignoreMissing);
      if (content) return content;
      throw new OperatorError(
        `${archive} needs its file ${key}, which is missing from ${folder}. Copy the folder ${SHARED_FOLDER} along with the archive.`,
      );
    },
  };
}

/** Files to handle at once: enough to hide a bucket's delay, and few enough for a small memory. */
export function* inSmallGroups(files: Iterable<SharedFile>): Generator<SharedFile[]> {
  let group: SharedFile[] = [];
  let bytes = 0;
  for (const file of files) {
    if (group.length === GROUP.files || (group.length > 0 && bytes + file.bytes > GROUP.bytes)) {
      yield group;
      [group, bytes] = [[], 0];
    }
    group.push(file);
    bytes += file.bytes;
  }
  if (group.length > 0) yield group;
}
