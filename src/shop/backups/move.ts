import { existsSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import path from 'node:path';
import { sum } from '../../common/money';
import { OperatorError } from '../../common/refusal';
import type { FilePart } from '../../formats/backup';
import { sqliteFile } from '../../platform/database';
import { readBatches } from '../../platform/database/dump';
import { openSqliteDump, refuseNewerSqlite } from '../../platform/database/dump-sqlite';
import type { Environment } from '../../platform/environment';
import { type Platform, openStorage } from '../../platform/platform';
import { type Storage, diskStorage, ignoreMissing, writeWhole } from '../../platform/storage';
import { isLasting } from '../../platform/storage-holds';
import { type LastStep, fillPostgres, withUndoableFiles } from './fill';

export interface Moved {
  tables: number;
  rows: number;
  files: number;
}

function movedMark({ dataDir }: Environment): string {
  return path.join(dataDir, 'moved-to-postgresql');
}

/** Without `DATABASE_URL`, a command would work on the SQLite file that a move left behind. */
export function refuseMovedShop(env: Environment): void {
  if (env.databaseUrl || !existsSync(movedMark(env))) return;
  throw new OperatorError(
    `This shop has moved to PostgreSQL: set DATABASE_URL. To go back to SQLite as it was before the move, delete ${movedMark(env)}.`,
  );
}

async function* readLasting(files: Storage): AsyncGenerator<FilePart> {
  for await (const { key } of files.list()) {
    const content = isLasting(key) && (await files.read(key));
    if (content) yield { key, content };
  }
}

/** Returns how many files there are, once each is in the target at its full size. */
async function compareFiles(source: Storage, target: Storage): Promise<number> {
  const sizes = new Map<string, number>();
  for await (const { key, bytes } of target.list()) sizes.set(key, bytes);
  let count = 0;
  for await (const { key, bytes } of source.list()) {
    if (!isLasting(key)) continue;
    if (sizes.get(key) !== bytes)
      throw new OperatorError(`The file ${key} did not arrive in the bucket.`);
    count += 1;
  }
  return count;
}

async function hasLastingFile(files: Storage): Promise<boolean> {
  for await (const { key } of files.list()) if (isLasting(key)) return true;
  return false;
}

/**
 * A shop that is given an empty bucket would lose its pictures, so its files are copied there.
 * Cut short, it begins again at the next start. Returns how many files it has copied.
 */
export async function bringFilesToBucket({ env, files }: Platform): Promise<number> {
  const disk = diskStorage(env.dataDir);
  const unfinished = path.join(env.dataDir, 'files', '.copying');
  const finished = path.join(env.dataDir, 'files', '.copied');
  if (!env.bucket || existsSync(finished) || !(await hasLastingFile(disk))) return 0;
  if (!existsSync(unfinished) && (await hasLastingFile(files))) return 0;
  await writeWhole(unfinished, Buffer.alloc(0));
  for await (const { key, content } of readLasting(disk)) await files.write(key, content);
  const count = await compareFiles(disk, files);
  await rename(unfinished, finished).catch(ignoreMissing);
  return count;
}

/**
 * Copies the SQLite shop in the data folder to the environment's PostgreSQL database, and its
 * files to the bucket if there is one. The source is only read, and nobody may write it meanwhile.
 */
export async function moveToPostgres(env: Environment, inspect: LastStep): Promise<Moved> {
  const file = sqliteFile(env);
  if (!existsSync(file)) throw new OperatorError(`There is no SQLite shop in ${env.dataDir}.`);
  refuseNewerSqlite(file);
  const dump = openSqliteDump(file, { isAlone: true });
  const [disk, target] = [diskStorage(env.dataDir), openStorage(env)];
  const rows = sum(dump.tables.map((table) => table.rows));
  const moved = { tables: dump.tables.length, rows, files: 0 };
  try {
    await withUndoableFiles(target, (copy) =>
      fillPostgres(env, { outline: dump, batches: readBatches(dump) }, async (shop) => {
        await inspect(shop);
        if (!env.bucket) return;
        await copy(readLasting(disk));
        moved.files = await compareFiles(disk, target);
      }),
    );
    await writeWhole(
      movedMark(env),
      Buffer.from('While this file is here, shop.sqlite is refused.\n'),
    );
    return moved;
  } finally {
    await dump.close();
  }
}
