import { rm, statfs, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { MIGRATIONS } from '../../migrations';
import { SECOND } from '../common/dates';
import { appliedMigrations } from './database';
import { isWorkerAlive } from './jobs';
import type { Platform } from './platform';

/** False, an error or silence all mean that the part does not work. */
type Probe = (platform: Platform) => Promise<boolean>;

const PATIENCE = 3 * SECOND;
const LEAST_FREE_BYTES = 50_000_000;
const SAMPLE = Buffer.from('ready');

async function databaseAnswers({ db }: Platform): Promise<boolean> {
  return Boolean(await db('settings').first('key'));
}

async function migrationsAreCurrent({ db }: Platform): Promise<boolean> {
  const applied = await appliedMigrations(db);
  return applied.sort().join() === Object.keys(MIGRATIONS).sort().join();
}

async function diskIsWritable({ env }: Platform): Promise<boolean> {
  const file = path.join(env.dataDir, '.readiness');
  await writeFile(file, SAMPLE).finally(() => rm(file, { force: true }));
  const { bavail, bsize } = await statfs(env.dataDir);
  return bavail * bsize >= LEAST_FREE_BYTES;
}

async function storageIsWritable({ files }: Platform): Promise<boolean> {
  await files.write('readiness/probe', SAMPLE);
  await files.remove('readiness/probe');
  return true;
}

async function listFailed(platform: Platform, probes: Record<string, Probe>): Promise<string[]> {
  const failed = Object.entries(probes).map(async ([part, probe]) => {
    try {
      if (await Promise.race([probe(platform), sleep(PATIENCE, false, { ref: false })])) return [];
      platform.log.warn({ part }, 'not ready');
    } catch (error) {
      platform.log.warn({ part, err: error }, 'not ready');
    }
    return [part];
  });
  return (await Promise.all(failed)).flat();
}

async function probeDatabase(platform: Platform): Promise<string[]> {
  const failed = await listFailed(platform, { database: databaseAnswers });
  if (failed.length > 0) return failed;
  return listFailed(platform, { migrations: migrationsAreCurrent, worker: isWorkerAlive });
}

/** The names of the parts that do not work. Their errors may be private, and go only to the log. */
export async function findUnreadyParts(platform: Platform): Promise<string[]> {
  const failed = await Promise.all([
    probeDatabase(platform),
    listFailed(platform, { disk: diskIsWritable, storage: storageIsWritable }),
  ]);
  return failed.flat();
}
