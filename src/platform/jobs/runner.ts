import { setImmediate as yieldToRequests, setTimeout as sleep } from 'node:timers/promises';
import type { Knex } from 'knex';
import { HOUR, MINUTE, SECOND } from '../../common/dates';
import type { RowOf } from '../database';
import { describeError } from '../log';
import { outageOf } from '../outages';
import { type Platform, transact } from '../platform';
import type { AnyJob } from './define';
import { queueStoredJob } from './queue';
import { dueIn } from './schedule';

export interface JobRunner<Context> {
  platform: Platform;
  handlers: Record<string, AnyJob<Context>>;
  openContext(): Promise<Context>;
}

/** Trying again would not help: the job fails at once, and waits for a person. */
export class PermanentFailure extends Error {}

type JobRow = Pick<RowOf<'jobs'>, 'id' | 'name' | 'payload' | 'attempts'>;

const MOST_ATTEMPTS = 24;
const FIRST_DELAY = 30 * SECOND;
const LONGEST_DELAY = 2 * HOUR;

/** A job whose process died is taken again when its lease runs out. */
const LEASE = 2 * MINUTE;

const RECORDING_PAUSE = SECOND;

/** In a transaction, which leaves SQLite's one connection to the readers while it waits for a lock. */
function writeJobs(
  platform: Platform,
  write: (jobs: Knex.QueryBuilder) => Knex.QueryBuilder,
): Promise<number> {
  return transact(platform, async ({ db }) => (await write(db('jobs'))) as number);
}

async function claimJob(platform: Platform, names: string[]): Promise<JobRow | undefined> {
  const { db, clock } = platform;
  for (;;) {
    const job = await db('jobs')
      .whereNull('failed_at')
      .where('run_at', '<=', clock.now())
      .whereIn('name', names)
      .orderBy(['run_at', 'id'])
      .first('id', 'name', 'payload', 'attempts');
    if (!job) return undefined;
    const claimed = await writeJobs(platform, (jobs) =>
      jobs
        .where({ id: job.id, attempts: job.attempts })
        .where('run_at', '<=', clock.now())
        .update({ attempts: job.attempts + 1, ...dueIn(platform, LEASE) }),
    );
    if (claimed) return { ...job, attempts: job.attempts + 1 };
  }
}

/** What becomes of the job's row: these changes, or with none, it goes. */
type Ending = object | undefined;

function failedEnding(platform: Platform, job: JobRow, error: unknown, every?: number): Ending {
  const isHopeless = error instanceof PermanentFailure || job.attempts >= MOST_ATTEMPTS;
  const delay = Math.min(FIRST_DELAY * 2 ** (job.attempts - 1), LONGEST_DELAY, every ?? Infinity);
  const { retryAfterMs = 0 } = Object(error) as { retryAfterMs?: number };
  return {
    last_error: describeError(error).slice(0, 500),
    ...dueIn(platform, Math.max(delay, retryAfterMs)),
    failed_at: isHopeless && !every ? platform.clock.now() : null,
  };
}

async function runJob<Context>(runner: JobRunner<Context>, job: JobRow): Promise<Ending> {
  const { platform } = runner;
  const { log } = platform;
  const handler = runner.handlers[job.name];
  let extending: Promise<unknown> | undefined;
  const keepLease = setInterval(() => {
    extending = writeJobs(platform, (jobs) =>
      jobs.where({ id: job.id }).update(dueIn(platform, LEASE)),
    ).catch((error: unknown) => log.warn({ err: error }, 'could not extend a job lease'));
  }, LEASE / 3);
  try {
    await handler?.run(await runner.openContext(), job.payload as never);
    if (!handler?.every) return undefined;
    return { attempts: 0, last_error: null, ...dueIn(platform, handler.every) };
  } catch (error) {
    log.error({ err: error, job: job.name, attempt: job.attempts }, 'job failed');
    return failedEnding(platform, job, error, handler?.every);
  } finally {
    clearInterval(keepLease);
    await extending;
  }
}

function writeEnding(platform: Platform, job: JobRow, ending: Ending): Promise<number> {
  return writeJobs(platform, (jobs) => {
    const row = jobs.where({ id: job.id });
    return ending ? row.update(ending) : row.delete();
  });
}

/** Waits out an outage. Left unrecorded, the job would send its mail again after each lease. */
async function recordPatiently<Result>(
  platform: Platform,
  job: JobRow,
  record: (platform: Platform) => Promise<Result>,
  stopping?: AbortSignal,
): Promise<Result> {
  for (let tries = 1; ; tries += 1) {
    try {
      return await transact(platform, record);
    } catch (error) {
      if (!outageOf(error) || stopping?.aborted) throw error;
      if (tries === 1)
        platform.log.warn({ err: error, job: job.name }, "waiting to record a job's end");
      await sleep(RECORDING_PAUSE);
    }
  }
}

/** Runs the due jobs with these names, oldest first, and tells how many it ran. */
export async function runDueJobs<Context>(
  runner: JobRunner<Context>,
  names = Object.keys(runner.handlers),
  { stopping, most = Infinity }: { stopping?: AbortSignal; most?: number } = {},
): Promise<number> {
  let count = 0;
  let next = await claimJob(runner.platform, names);
  while (next) {
    const job = next;
    const ending = await runJob(runner, job);
    count += 1;
    // One transaction for both saves a wait for the disk.
    const endAndClaim = async (platform: Platform): Promise<JobRow | undefined> => {
      await writeEnding(platform, job, ending);
      return count < most && !stopping?.aborted ? claimJob(platform, names) : undefined;
    };
    next = await recordPatiently(runner.platform, job, endAndClaim, stopping);
    await yieldToRequests();
  }
  return count;
}

/** Writes only what is missing, so that a shop starts also while it cannot write. */
export async function queueRecurringJobs<Context>(runner: JobRunner<Context>): Promise<void> {
  const { platform, handlers } = runner;
  const names = Object.keys(handlers).filter((name) => handlers[name]?.every);
  const queued = await platform.db('jobs').whereIn('unique_key', names).pluck('unique_key');
  for (const name of names) {
    if (!queued.includes(name)) await queueStoredJob(platform, name, {}, { uniqueKey: name });
  }
}
