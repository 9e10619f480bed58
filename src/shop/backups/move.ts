import { existsSync } from 'node:fs';
import { OperatorError } from '../../common/refusal';
import type { FilePart } from '../../formats/backup';
import { sqliteFile } from '../../platform/database';
import { readBatches } from '../../platform/database/dump';
import { openSqliteDump, refuseNewerSqlite } from '../../platform/database/dump-sqlite';
import type { Environment } from '../../platform/environment';
import { openStorage } from '../../platform/platform';
import { type Storage, diskStorage } from '../../platform/storage';
import { isLasting } from '../../platform/storage-holds';
import { type LastStep, fillPostgres, withUndoableFiles } from './fill';

export interface Moved {
  tables: number;
  rows: number;
  files: number;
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
  const rows = dump.tables.reduce((sum, table) => sum + table.rows, 0);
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
    return moved;
  } finally {
    await dump.close();
  }
}
