/** A passing copy of the shop's database, on which work can be tried and then forgotten. */
import { mkdir, rm } from 'node:fs/promises';
import path from 'node:path';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { type Database, isPostgres, openDatabase, sqliteFile } from './database';
import { type Batch, type Dump, readBatches } from './database/dump';
import { openPostgresDump } from './database/dump-postgres';
import { copySqlite } from './database/dump-sqlite';
import { loadDatabase } from './database/load';
import { createMemory } from './memory';
import type { Platform } from './platform';
import { scratchFolder } from './scratch';
import { randomToken } from './tokens';

async function* inTurns(dump: Dump): AsyncGenerator<Batch> {
  for await (const batch of readBatches(dump)) {
    yield batch;
    await letOthersRun();
  }
}

async function copyPostgres(source: Database, copy: Database): Promise<void> {
  const dump = await openPostgresDump(source);
  await loadDatabase(copy, dump, inTurns(dump)).finally(() => dump.close());
}

/** No worker sees the copy, so its jobs and mails never run. It reads the shop's files and writes none. */
export async function rehearse(
  { env: own, db: source, files, clock, log, mailer }: Platform,
  work: (copy: Platform) => Promise<void>,
): Promise<void> {
  const dataDir = path.join(scratchFolder(own), `rehearsal-${randomToken()}`);
  const env = { ...own, dataDir, databaseUrl: undefined };
  const untouched = { ...files, write: async () => {}, remove: async () => {} };
  let db: Database | undefined;
  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  try {
    if (!isPostgres(source)) await copySqlite(sqliteFile(own), sqliteFile(env));
    db = await openDatabase(env);
    await db.raw('pragma synchronous = off');
    if (isPostgres(source)) await copyPostgres(source, db);
    await work({ env, db, files: untouched, memory: createMemory(), clock, log, mailer });
  } finally {
    await db?.destroy();
    await rm(dataDir, { recursive: true, force: true });
  }
}
