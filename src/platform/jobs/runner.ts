import { HOUR, MINUTE, SECOND } from '../../common/dates';
import { describeError } from '../log';
import type { Platform } from '../platform';
import { queueJob } from './queue';

export interface JobHandler<Context> {
  /** May run twice after a crash, so it must be safe to repeat. */
  run(context: Context, payload: never): Promise<void>;
  /** Milliseconds between runs, for a job that queues itself. */
  every?: number;
  /** Slow work such as downloads waits in its own lane, so that mail is not held up behind it. */
  slow?: boolean;
}

export type JobHandlers<Context> = Record<string, JobHandler<Context>>;

export interface JobRunner<Context> {
  platform: Platform;
  handlers: JobHandlers<Context>;
  openContext(): Promise<Context>;
}

/** Trying again would not help: the job fails at once, and waits for a person. */
export class PermanentFailure extends Error {}

interface JobRow {
  id: number;
  name: string;
  payload: never;
  attempts: number;
}

const MOST_ATTEMPTS = 24;
const FIRST_DELAY = 30 * SECOND;
const LONGEST_DELAY = 2 * HOUR;

/** A job whose process died is taken again when its lease runs out. */
const LEASE = 2 * MINUTE;

async function claimJob({ db, clock }: Platform, names: string[]): Promise<JobRow | undefined> {
  for (;;) {
    const job = await db('jobs')
      .whereNull('failed_at')
      .where('run_at', '<=', clock.now())
      .whereIn('name', names)
      .orderBy(['run_at', 'id'])
      .first<JobRow | undefined>('id', 'name', 'payload', 'attempts');
    if (!job) return undefined;
    const claimed = await db('jobs')
      .where({ id: job.id, attempts: job.attempts })
      .where('run_at', '<=', clock.now())
      .update({ attempts: job.attempts + 1, run_at: clock.now() + LEASE });
    if (claimed) return { ...job, attempts: job.attempts + 1 };
  }
}

async function recordFailure(
  { db, clock, log }: Platform,
  job: JobRow,
  error: unknown,
  every: number | undefined,
): Promise<void> {
  log.error({ err: error, job: job.name, attempt: job.attempts }, 'job failed');
  const isHopeless = error instanceof PermanentFailure || job.attempts >= MOST_ATTEMPTS;
  const delay = Math.min(FIRST_DELAY * 2 ** (job.attempts - 1), LONGEST_DELAY, every ?? Infinity);
  await db('jobs')
    .where({ id: job.id })
    .update({
      last_error: describeError(error).slice(0, 500),
      run_at: clock.now() + delay,
      failed_at: isHopeless && !every ? clock.now() : null,
    });
}

async function runJob<Context>(runner: JobRunner<Context>, job: JobRow): Promise<void> {
  const { db, clock, log } = runner.platform;
  const handler = runner.handlers[job.name];
  const keepLease = setInterval(() => {
    db('jobs')
      .where({ id: job.id })
      .update({ run_at: clock.now() + LEASE })
      .catch((error: unknown) => log.warn({ err: error }, 'could not extend a job lease'));
  }, LEASE / 3);
  try {
    await handler?.run(await runner.openContext(), job.payload);
  } catch (error) {
    await recordFailure(runner.platform, job, error, handler?.every);
    return;
  } finally {
    clearInterval(keepLease);
  }
  const row = db('jobs').where({ id: job.id });
  if (!handler?.every) await row.delete();
  else await row.update({ attempts: 0, last_error: null, run_at: clock.now() + handler.every });
}

/** Runs the oldest due job with one of these names. False when none is due. */
export async function runNextJob<Context>(
  runner: JobRunner<Context>,
  names = Object.keys(runner.handlers),
): Promise<boolean> {
  const job = await claimJob(runner.platform, names);
  if (job) await runJob(runner, job);
  return job !== undefined;
}

export async function queueRecurringJobs<Context>(runner: JobRunner<Context>): Promise<void> {
  for (const [name, handler] of Object.entries(runner.handlers)) {
    if (handler.every) await queueJob(runner.platform, name, {}, { uniqueKey: name });
  }
}
