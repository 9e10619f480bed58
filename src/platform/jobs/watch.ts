import type { Knex } from 'knex';
import { DAY, MINUTE } from '../../common/dates';
import { sweepRows } from '../database/batches';
import type { Platform } from '../platform';
import { defineJob } from './define';
import { hasJobsAhead } from './schedule';

/** It recurs in a lane of its own, so it is late only when no worker runs. */
export const WATCH_JOB = 'jobs.watch';

const LONGEST_LATENESS = 2 * MINUTE;
/** About a quarter of an hour of tries. */
const TRIES_BEFORE_ALARM = 6;
const FAILED_JOBS_KEPT = 90 * DAY;

export interface FailingJobs {
  name: string;
  total: number;
  /** Of one of them. */
  error: string;
}

/** Jobs that were given up, or that have failed too often for it to be chance. */
export function selectFailingJobs({ db }: Platform): Knex.QueryBuilder {
  return db('jobs')
    .whereNotNull('last_error')
    .whereRaw('(failed_at is not null or attempts >= ?)', [TRIES_BEFORE_ALARM]);
}

export async function listFailingJobs(platform: Platform): Promise<FailingJobs[]> {
  return (await selectFailingJobs(platform)
    .groupBy('name')
    .orderBy('name')
    .select('name')
    .count({ total: '*' })
    .max({ error: 'last_error' })) as FailingJobs[];
}

/** In any process. A worker would have brought back the jobs that lie ahead of the clock. */
export async function isWorkerAlive(platform: Platform): Promise<boolean> {
  const { db, clock } = platform;
  if (await hasJobsAhead(platform)) return false;
  const watch = db('jobs').where({ unique_key: WATCH_JOB });
  return Boolean(await watch.where('run_at', '>', clock.now() - LONGEST_LATENESS).first('id'));
}

/** A mail that was given up still holds its address and its text. */
function sweepFailedJobs({ db, clock }: Platform): Promise<void> {
  return sweepRows(db, { table: 'jobs' }, (jobs) =>
    jobs.where('failed_at', '<', clock.now() - FAILED_JOBS_KEPT),
  );
}

export const jobsSweepJob = defineJob('jobs.sweep', sweepFailedJobs, { every: DAY, slow: true });
