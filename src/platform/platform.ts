import { mkdir } from 'node:fs/promises';
import { type Clock, systemClock } from './clock';
import { type Database, openDatabase, retryWhileBusy } from './database';
import type { Environment } from './environment';
import { type Log, createLog } from './log';
import { type Mailer, type RenderLetter, createMailer } from './mail';
import { type Memory, createMemory } from './memory';
import { type Storage, diskStorage } from './storage';
import { respectHolds } from './storage-holds';
import { bucketStorage } from './storage-s3';
import { raiseVersions } from './versions';

export interface Platform {
  env: Environment;
  db: Database;
  clock: Clock;
  log: Log;
  files: Storage;
  memory: Memory;
  mailer: Mailer;
  /** Inside a transaction: the topics whose versions it raises as its last step. */
  changedTopics?: Set<string>;
}

export interface PlatformParts {
  renderLetter: RenderLetter;
  clock?: Clock;
  log?: Log;
}

export function openStorage(env: Environment): Storage {
  return respectHolds(env.bucket ? bucketStorage(env.bucket) : diskStorage(env.dataDir));
}

export async function openPlatform(env: Environment, parts: PlatformParts): Promise<Platform> {
  await mkdir(env.dataDir, { recursive: true, mode: 0o700 });
  return {
    env,
    db: await openDatabase(env),
    clock: parts.clock ?? systemClock,
    log: parts.log ?? createLog(env.logLevel),
    files: openStorage(env),
    memory: createMemory(),
    mailer: createMailer(env, parts.renderLetter),
  };
}

export async function closePlatform(platform: Platform): Promise<void> {
  await platform.db.destroy();
}

/**
 * Runs the work in a transaction, or in the one already open. The work gets a copy of `outer`
 * whose `db` is the transaction: give it the same name, so that the outer one is out of reach.
 * It may be run again after a lock conflict, so it must do nothing outside the database.
 */
export async function transact<Context extends Platform, Result>(
  outer: Context,
  work: (inner: Context) => Promise<Result>,
  longestWait?: number,
): Promise<Result> {
  if (outer.changedTopics) return work(outer);
  return retryWhileBusy(
    () =>
      outer.db.transaction(async (db) => {
        const changedTopics = new Set<string>();
        const result = await work({ ...outer, db, changedTopics });
        await raiseVersions(db, changedTopics);
        return result;
      }),
    longestWait,
  );
}
