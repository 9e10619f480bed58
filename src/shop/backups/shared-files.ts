/** The files of the shop's own backups lie once beside the archives, named by their checksums. */
import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { mkdir, readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { OperatorError } from '../../common/refusal';
import {
  type FilePart,
  SHA256,
  SHARED_FOLDER,
  type SharedFile,
  readArchiveHead,
} from '../../formats/backup';
import { ignoreMissing } from '../../platform/storage';
import { sha256 } from '../../platform/tokens';
import { syncToDisk } from './disk';

/** Throws at the end if it is damaged, so that the damage is not passed on. */
export async function* streamSharedFile(
  backupDir: string,
  file: SharedFile,
): AsyncGenerator<Buffer> {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(path.join(backupDir, SHARED_FOLDER, file.sha256))) {
    hash.update(chunk as Buffer);
    yield chunk as Buffer;
  }
  if (hash.digest('hex') !== file.sha256)
    throw new OperatorError(`The backup's file ${file.key} is damaged. The next backup mends it.`);
}

function isSound(backupDir: string, file: SharedFile): Promise<boolean> {
  return finished(Readable.from(streamSharedFile(backupDir, file)).resume()).then(
    () => true,
    () => false,
  );
}

/** Adds the files that are missing, and mends a damaged one for every archive that lists it. */
export async function shareFiles(
  backupDir: string,
  work: string,
  files: AsyncIterable<FilePart>,
): Promise<SharedFile[]> {
  const folder = path.join(backupDir, SHARED_FOLDER);
  const draft = path.join(work, 'file');
  const shared: SharedFile[] = [];
  for await (const { key, content } of files) {
    const file = { key, sha256: sha256(content), bytes: content.length };
    shared.push(file);
    if (await isSound(backupDir, file)) continue;
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await writeFile(draft, content, { flush: true, mode: 0o600 });
    await rename(draft, path.join(folder, file.sha256));
  }
  if (shared.length > 0) await syncToDisk(folder);
  return shared;
}

/** None for what is no archive of this shop's. A failing disk throws, so that nothing is lost. */
async function sharedFilesOf(archive: string): Promise<SharedFile[]> {
  try {
    return (await readArchiveHead(archive)).shared;
  } catch (error) {
    const isForeign = (error as NodeJS.ErrnoException).code === 'EACCES';
    if (error instanceof OperatorError || isForeign) return [];
    throw error;
  }
}

export async function measureSharedFiles(archive: string): Promise<number> {
  return (await sharedFilesOf(archive)).reduce((sum, file) => sum + file.bytes, 0);
}

/** Of every archive in the folder, also one that the owner has renamed in order to keep it. */
export async function* readSharedLists(backupDir: string): AsyncGenerator<[string, SharedFile[]]> {
  for (const name of await readdir(backupDir)) {
    const file = path.join(backupDir, name);
    if ((await stat(file).catch(ignoreMissing))?.isFile()) yield [name, await sharedFilesOf(file)];
  }
}

export async function listSharedChecksums(backupDir: string): Promise<Set<string>> {
  const names = await readdir(path.join(backupDir, SHARED_FOLDER)).catch(ignoreMissing);
  return new Set(names?.filter((name) => SHA256.test(name)));
}

/** Removes the files that no archive lists and that are not `wanted`. The folder must be locked. */
export async function collectSharedFiles(
  backupDir: string,
  wanted = new Set<string>(),
): Promise<void> {
  const unused = await listSharedChecksums(backupDir);
  for await (const [, files] of readSharedLists(backupDir)) {
    for (const file of files) unused.delete(file.sha256);
  }
  // After a power cut, a removed archive must not come back without its files.
  await syncToDisk(backupDir);
  for (const name of unused) {
    if (!wanted.has(name)) await rm(path.join(backupDir, SHARED_FOLDER, name), { force: true });
  }
}
