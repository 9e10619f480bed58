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
import { type Versions, raiseVersions } from './versions';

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
  /** Inside a transaction: what `afterCommit` has put off. */
  laterSteps?: ((outer: Platform) => Promise<void>)[];
  /** The versions that this work asks the memory for. Its own changes raise them. */
  versions?: Versions;
  /** Reads again the parts of this context that the raised topics outdate. */
  reread?(db: Database, raised: Versions): Promise<object>;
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
 * Afterwards `outer` is up to date with what the work changed, so no cache answers it with old data.
 */
export async function transact<Context extends Platform, Result>(
  outer: Context,
  work: (inner: Context) => Promise<Result>,
  longestWait?: number,
): Promise<Result> {
  if (outer.changedTopics) return work(outer);
  const { result, raised, fresh, laterSteps } = await retryWhileBusy(
    () =>
      outer.db.transaction(async (db) => {
        const changedTopics = new Set<string>();
        const laterSteps: Platform['laterSteps'] = [];
        const result = await work({ ...outer, db, changedTopics, laterSteps });
        const raised = await raiseVersions(db, changedTopics);
        return { result, raised, fresh: await outer.reread?.(db, raised), laterSteps };
      }),
    longestWait,
  );
  if (outer.versions) Object.assign(outer, fresh, { versions: { ...outer.versions, ...raised } });
  // A step may put off another, which joins the end of this list.
  for (const step of laterSteps) {
    // The change stands, so this failure must not read as its own.
    await step(outer).catch((err: unknown) =>
      outer.log.error({ err }, 'a step after a commit failed'),
    );
  }
  return result;
}

/**
 * For what cannot be rolled back, or would take too long. The step gets the context that opened the
 * transaction. Outside a transaction it runs at once.
 */
export async function afterCommit<Context extends Platform>(
  platform: Context,
  step: (outer: Context) => Promise<void>,
): Promise<void> {
  if (platform.laterSteps) platform.laterSteps.push((outer) => step(outer as Context));
  else await step(platform);
}
