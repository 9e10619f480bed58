import {
  DAY,
  type Instant,
  MINUTE,
  addDays,
  dayOf,
  fromWallClock,
  hourOf,
} from '../../common/dates';
import { defineJob, queueJob } from '../../platform/jobs';
import type { Platform } from '../../platform/platform';
import { copyOffsite } from './offsite/schedule';
import { lastProvenBackup, listBackupsSince } from './records';
import { takeBackup } from './take';

/** Three o'clock comes exactly once also on the nights when the clocks change. */
const QUIET_HOURS = { from: 3, until: 6 };
const MOST_TRIES_A_NIGHT = 3;
const OVERDUE_AFTER = 2 * DAY;

function lastNightfall(now: Instant): Instant {
  const day = addDays(dayOf(now), hourOf(now) < QUIET_HOURS.from ? -1 : 0);
  return fromWallClock(`${day}T0${QUIET_HOURS.from}:00`);
}

/** Throws for as long as the night's backup has failed and no later one is proven. */
export async function backUpNightly(platform: Platform): Promise<void> {
  if (platform.env.backupsKept === 0) return;
  const now = platform.clock.now();
  const since = await listBackupsSince(platform, lastNightfall(now));
  if (since.some((backup) => backup.outcome === 'proven')) return;

  const tries = since.filter((backup) => backup.kind === 'nightly' && backup.error);
  const isQuiet = hourOf(now) >= QUIET_HOURS.from && hourOf(now) < QUIET_HOURS.until;
  // A second unproven archive would only push an older one out.
  const isWorthTrying = tries.length < MOST_TRIES_A_NIGHT && tries.every(({ file }) => !file);
  const last = isQuiet && isWorthTrying ? await takeBackup(platform, 'nightly') : tries.at(-1);
  if (last?.error) throw new Error(last.error);
}

export const backupsNightlyJob = defineJob('backups.nightly', backUpNightly, {
  every: 30 * MINUTE,
  slow: true,
});

export function requestBackup(platform: Platform): Promise<void> {
  return queueJob(platform, 'backups.manual', {}, { uniqueKey: backupsManualJob.name });
}

export async function isBackupRequested({ db }: Platform): Promise<boolean> {
  return Boolean(
    await db('jobs')
      .where({ unique_key: backupsManualJob.name })
      .whereNull('failed_at')
      .first('id'),
  );
}

/** When two days without a proven backup ran out. A new shop counts from its first start. */
export async function backupOverdueSince(platform: Platform): Promise<Instant | undefined> {
  const { db, env, clock } = platform;
  if (env.backupsKept === 0) return undefined;
  const [firstStart] = await db('jobs')
    .where({ unique_key: backupsNightlyJob.name })
    .pluck('created_at');
  const due =
    ((await lastProvenBackup(platform))?.started_at ?? firstStart ?? Infinity) + OVERDUE_AFTER;
  return due < clock.now() ? due : undefined;
}

/** Whoever asked for it sees a failure on the page, and may ask again. */
async function backUpNow(platform: Platform): Promise<void> {
  await takeBackup(platform, 'manual');
  await copyOffsite(platform);
}

export const backupsManualJob = defineJob('backups.manual', backUpNow, { slow: true });
