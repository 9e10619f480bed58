import { setImmediate as yieldToRequests } from 'node:timers/promises';
import { isPostgres, sqliteFile } from '../database';
import { readBatches } from '../database/dump';
import { openPostgresDump } from '../database/dump-postgres';
import { openSqliteDump } from '../database/dump-sqlite';
import type { Platform } from '../platform';

const PICTURE_NAME = /[0-9a-f]{20}(?=\.(?:webp|jpe?g|png))/g;

/**
 * The start of a picture's name. Kept as a string, each would hold on to the whole text that it was
 * found in. Two pictures with one fingerprint only both stay.
 */
export function fingerprintOf(file: string): number {
  return parseInt(file.slice(0, 13), 16);
}

/**
 * The fingerprints of the pictures that any text in the database names. It reads what a backup
 * would, so a new table or column counts without being listed anywhere.
 */
export async function findNamedPictures({ db, env }: Platform): Promise<Set<number>> {
  const dump = isPostgres(db) ? await openPostgresDump(db) : openSqliteDump(sqliteFile(env));
  const named = new Set<number>();
  try {
    for await (const { rows } of readBatches(dump)) {
      const texts = rows.flat().filter((value) => typeof value === 'string');
      for (const [name] of texts.join(' ').matchAll(PICTURE_NAME)) named.add(fingerprintOf(name));
      await yieldToRequests();
    }
  } finally {
    await dump.close();
  }
  return named;
}
