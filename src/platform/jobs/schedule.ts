/** A wait is stored with the moment it was counted from, which gives away a clock that was ahead. */
import type { Knex } from 'knex';
import type { Instant } from '../../common/dates';
import { CLOCK_TOLERANCE } from '../clock';
import { type Platform, transact } from '../platform';

export interface Schedule {
  run_at: Instant;
  scheduled_at: Instant | null;
}

/** The columns of a job that is due after this many milliseconds. */
export function dueIn({ clock }: Platform, wait: number): Schedule {
  const now = clock.now();
  return { run_at: now + wait, scheduled_at: now };
}

function selectAhead({ db, clock }: Platform): Knex.QueryBuilder {
  return db('jobs').where('scheduled_at', '>', clock.now() + CLOCK_TOLERANCE);
}

export async function hasJobsAhead(platform: Platform): Promise<boolean> {
  return Boolean(await selectAhead(platform).first('id'));
}

/** After the clock went back, recurring jobs are due at once, and other waits begin again. */
export async function rewindJobs(platform: Platform): Promise<void> {
  if (!(await hasJobsAhead(platform))) return;
  const jobs = await transact(platform, async (platform) => {
    const now = platform.clock.now();
    const wait =
      'case when unique_key = name and attempts = 0 then 0 else run_at - scheduled_at end';
    return (await selectAhead(platform).update({
      run_at: platform.db.raw(`? + ${wait}`, [now]),
      scheduled_at: now,
    })) as number;
  });
  platform.log.warn({ jobs }, 'jobs were scheduled ahead of the clock, and are brought back');
}
