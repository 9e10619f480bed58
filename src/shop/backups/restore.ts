import { existsSync } from 'node:fs';
import { readdir, rename, rm, rmdir } from 'node:fs/promises';
import path from 'node:path';
import { OperatorError } from '../../common/refusal';
import {
  type Archive,
  SHARED_FOLDER,
  type VerifiedArchive,
  readArchivedFiles,
  readArchivedRows,
  sourceOf,
  verifyArchive,
} from '../../formats/backup';
import { sqliteFile } from '../../platform/database';
import { refuseNewer } from '../../platform/database/migrate';
import type { Environment } from '../../platform/environment';
import type { AnyJob } from '../../platform/jobs';
import { openStorage } from '../../platform/platform';
import { ignoreMissing } from '../../platform/storage';
import type { Shop } from '../shop';
import {
  type RoomCheck,
  requireRoom,
  requireWritable,
  sweepWorkFolders,
  syncToDisk,
  withWorkFolder,
} from './disk';
import {
  type Content,
  type LastStep,
  fillPostgres,
  fillSqlite,
  refuseDamagedSqlite,
  withUndoableFiles,
} from './fill';
import { NUMBERS_FILE, type NotedNumbers, readNumbersIn } from './last-numbers';
import { settleRestoredShop } from './settle';

/** A database with its indexes, against its rows as text. */
const DATABASE_GROWTH = 2;

export interface Origin {
  /** What the operator named, which may lie in the data folder. */
  givenFile: string;
  archive: Archive;
  numbers: NotedNumbers[];
  /** All that the shop knows. Those that are outward are held back. */
  jobs: AnyJob<Shop>[];
}

async function openArchive(file: Archive): Promise<VerifiedArchive & Content> {
  const archive = await verifyArchive(file);
  refuseNewer(sourceOf(file).name, archive.manifest.migrations);
  return { ...archive, outline: archive.manifest, batches: readArchivedRows(file) };
}

/** The backups themselves may be there, and a freshly mounted disk has `lost+found`. */
async function refuseUsedFolder({ dataDir, backupDir }: Environment, file: string): Promise<void> {
  await sweepWorkFolders(dataDir);
  const beside = [SHARED_FOLDER, NUMBERS_FILE].map((name) => path.join(path.dirname(file), name));
  const harmless = [backupDir, file, ...beside, path.join(dataDir, 'lost+found')];
  const names = (await readdir(dataDir).catch(ignoreMissing)) ?? [];
  const other = names.find((name) => !harmless.includes(path.join(dataDir, name)));
  if (other)
    throw new OperatorError(
      `${dataDir} is not empty: it holds ${other}. Set DATA_DIR to an empty folder.`,
    );
}

async function restoreThrough(
  work: string,
  env: Environment,
  { archive, numbers, jobs }: Origin,
  content: VerifiedArchive & Content,
): Promise<void> {
  const settle: LastStep = (shop) =>
    settleRestoredShop(shop, Date.parse(content.manifest.createdAt), numbers, jobs);
  const aside = { ...env, dataDir: work };
  await withUndoableFiles(openStorage(aside), async (copy) => {
    async function placeFiles(): Promise<void> {
      await copy(readArchivedFiles(archive));
      await rename(path.join(work, 'files'), path.join(env.dataDir, 'files')).catch(ignoreMissing);
      await syncToDisk(env.dataDir);
    }
    if (env.databaseUrl)
      return fillPostgres(aside, content, (shop) => settle(shop).then(placeFiles));
    await fillSqlite(env, work, content, settle);
    await syncToDisk(sqliteFile(aside));
    await placeFiles();
    // The database comes last: until it is there, there is no shop.
    await rename(sqliteFile(aside), sqliteFile(env));
    await syncToDisk(env.dataDir);
  });
}

/** Makes the archived shop in an empty place, on either database, and migrates it. */
export async function restoreFrom(env: Environment, origin: Origin): Promise<VerifiedArchive> {
  await refuseUsedFolder(env, origin.givenFile);
  const archive = await openArchive(origin.archive);
  const isNewFolder = !existsSync(env.dataDir);
  await requireWritable(env.dataDir);
  try {
    const databaseBytes = env.databaseUrl ? 0 : archive.rowBytes * DATABASE_GROWTH;
    await requireRoom(env.dataDir, databaseBytes + (env.bucket ? 0 : archive.fileBytes));
    await withWorkFolder(env.dataDir, (work) => restoreThrough(work, env, origin, archive));
    return archive;
  } catch (error) {
    await rm(path.join(env.dataDir, 'files'), { recursive: true, force: true });
    if (isNewFolder) await rmdir(env.dataDir).catch(() => undefined);
    throw error;
  }
}

export async function restoreBackup(
  env: Environment,
  file: string,
  jobs: Origin['jobs'],
): Promise<VerifiedArchive> {
  const numbers = await readNumbersIn([path.dirname(file), env.backupDir]);
  return restoreFrom(env, { givenFile: file, archive: file, numbers, jobs });
}

/**
 * Restores the database beside the archive, lets `inspect` look at it, and throws it away. The
 * files are read against their checksums but not unpacked, which would take their room again.
 */
export async function rehearseRestore(
  env: Environment,
  file: string,
  inspect: LastStep,
  findRoom: RoomCheck = (bytes) => requireRoom(path.dirname(file), bytes),
): Promise<void> {
  const archive = await openArchive(file);
  await findRoom(archive.rowBytes * DATABASE_GROWTH);
  await withWorkFolder(path.dirname(file), async (work) => {
    await fillSqlite(env, work, archive, inspect);
    refuseDamagedSqlite(sqliteFile({ ...env, dataDir: work }), 'The restored database');
  });
}
