import { readFile, rename, stat } from 'node:fs/promises';
import path from 'node:path';
import { toIsoTime } from '../../common/dates';
import { OperatorError } from '../../common/refusal';
import { isGzipped, writeArchive } from '../../formats/backup';
import { isPostgres, sqliteFile } from '../../platform/database';
import { refuseNewer } from '../../platform/database/migrate';
import { type Batch, type Dump, readBatches } from '../../platform/database/dump';
import { openPostgresDump } from '../../platform/database/dump-postgres';
import { openSqliteDump } from '../../platform/database/dump-sqlite';
import { packageFile } from '../../platform/package-root';
import type { Platform } from '../../platform/platform';
import { type Storage, ignoreMissing } from '../../platform/storage';
import { type FileHold, holdFiles, isLasting } from '../../platform/storage-holds';
import { requireRoom, requireWritable, syncToDisk, withWorkFolder } from './disk';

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

async function measureFiles(files: Storage): Promise<number> {
  let total = 0;
  for await (const { key, bytes } of files.list()) if (isLasting(key)) total += bytes;
  return total;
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

async function writeShop(platform: Platform, hold: FileHold, file: string): Promise<void> {
  const { db, env, clock } = platform;
  const fileBytes = await measureFiles(withoutUploads(platform.files));
  const dump = isPostgres(db) ? await openPostgresDump(db) : openSqliteDump(sqliteFile(env));
  try {
    const { migrations, tables } = dump;
    refuseNewer('The database', migrations);
    // Pictures do not shrink; rows without their indexes shrink to well under a third.
    await requireRoom(path.dirname(path.dirname(file)), fileBytes + dump.bytes / 3);
    await writeArchive(file, {
      manifest: {
        release: await readRelease(),
        createdAt: toIsoTime(clock.now()),
        migrations,
        tables,
      },
      rows: readAndClose(dump),
      files: hold.readAll(),
    });
  } finally {
    await dump.close();
  }
}

/** Works beside a serving shop, but blocks its own process. The file appears whole or not at all. */
export async function createBackup(platform: Platform, file: string): Promise<void> {
  const folder = path.dirname(file);
  await requireWritable(folder);
  await refuseOtherFile(file);
  await withWorkFolder(folder, async (work) => {
    const draft = path.join(work, 'archive');
    const hold = await holdFiles(withoutUploads(platform.files));
    await writeShop(platform, hold, draft).finally(() => hold.release());
    await rename(draft, file);
    await syncToDisk(folder);
  });
}
