import { readFile, rename, stat } from 'node:fs/promises';
import path from 'node:path';
import { toIsoTime } from '../../common/dates';
import { OperatorError } from '../../common/refusal';
import {
  type ArchiveContent,
  type SharedFile,
  isGzipped,
  writeArchive,
} from '../../formats/backup';
import { isPostgres, sqliteFile } from '../../platform/database';
import { refuseNewer } from '../../platform/database/migrate';
import { type Batch, type Dump, readBatches } from '../../platform/database/dump';
import { openPostgresDump } from '../../platform/database/dump-postgres';
import { openSqliteDump } from '../../platform/database/dump-sqlite';
import { packageFile } from '../../platform/package-root';
import type { Platform } from '../../platform/platform';
import { type Storage, ignoreMissing } from '../../platform/storage';
import { type FileHold, holdFiles, isLasting } from '../../platform/storage-holds';
import { type RoomCheck, requireRoom, requireWritable, syncToDisk, withWorkFolder } from './disk';
import { shareFiles } from './shared-files';

/** A slip of the hand must not put the archive in place of the database. */
async function refuseOtherFile(file: string): Promise<void> {
  const found = await stat(file).catch(ignoreMissing);
  if (!found || (found.isFile() && (found.size === 0 || (await isGzipped(file))))) return;
  throw new OperatorError(`${file} exists and is not a backup. Name a new file.`);
}

/** Import files are large, can be uploaded again, and are meant to be gone within days. */
function withoutUploads(files: Storage): Storage {
  return {
    ...files,
    async *list(folder) {
      for await (const file of files.list(folder)) if (!file.key.startsWith('uploads/')) yield file;
    },
  };
}

/** The size of each file that a backup takes, by its key. */
export async function measureFiles({ files }: Platform): Promise<Map<string, number>> {
  const sizes = new Map<string, number>();
  for await (const { key, bytes } of withoutUploads(files).list()) {
    if (isLasting(key)) sizes.set(key, bytes);
  }
  return sizes;
}

async function readRelease(): Promise<string> {
  const about = await readFile(packageFile('package.json'), 'utf8');
  return (JSON.parse(about) as { version: string }).version;
}

/** An open dump keeps the database from tidying up, so it does not wait for the files. */
async function* readAndClose(dump: Dump): AsyncGenerator<Batch> {
  yield* readBatches(dump);
  await dump.close();
}

async function openDump({ db, env }: Platform): Promise<Dump> {
  return isPostgres(db) ? openPostgresDump(db) : openSqliteDump(sqliteFile(env));
}

/** Rows without their indexes shrink to well under a third. */
export async function measureRows(platform: Platform): Promise<number> {
  const dump = await openDump(platform);
  await dump.close();
  refuseNewer('The database', dump.migrations);
  return dump.bytes / 3;
}

/** `takeFiles` is called once the moment of the rows is fixed. */
async function writeShop(
  platform: Platform,
  file: string,
  takeFiles: () => Promise<Pick<ArchiveContent, 'files' | 'shared'>>,
): Promise<void> {
  const dump = await openDump(platform);
  try {
    const { migrations, tables } = dump;
    const createdAt = toIsoTime(platform.clock.now());
    await writeArchive(file, {
      manifest: { release: await readRelease(), createdAt, migrations, tables },
      rows: readAndClose(dump),
      ...(await takeFiles()),
    });
  } finally {
    await dump.close();
  }
}

/** The file appears whole or not at all. */
async function withDraft(
  platform: Platform,
  file: string,
  write: (draft: string, hold: FileHold) => Promise<void>,
): Promise<void> {
  const folder = path.dirname(file);
  await withWorkFolder(folder, async (work) => {
    const draft = path.join(work, 'archive');
    const hold = await holdFiles(withoutUploads(platform.files));
    await write(draft, hold).finally(() => hold.release());
    await rename(draft, file);
    await syncToDisk(folder);
  });
}

/** Writes one whole archive. Works beside a serving shop, but blocks its own process. */
export async function createBackup(
  platform: Platform,
  file: string,
  findRoom: RoomCheck = (bytes) => requireRoom(path.dirname(file), bytes),
): Promise<void> {
  await requireWritable(path.dirname(file));
  await refuseOtherFile(file);
  let bytes = await measureRows(platform);
  for (const size of (await measureFiles(platform)).values()) bytes += size;
  await findRoom(bytes);
  await withDraft(platform, file, (draft, hold) =>
    writeShop(platform, draft, async () => ({ files: hold.readAll() })),
  );
}

/** Writes an archive that shares its files with the others in its folder, which must be locked. */
export async function createSharingBackup(platform: Platform, file: string): Promise<void> {
  await withDraft(platform, file, async (draft, hold) => {
    const share = (): Promise<SharedFile[]> =>
      shareFiles(path.dirname(file), path.dirname(draft), hold.readAll());
    // Most are copied before the rows are read, so that the dump does not stay open for long.
    const early = await share();
    await writeShop(platform, draft, async () => ({ shared: early.concat(await share()) }));
  });
}
