import { setTimeout as sleep } from 'node:timers/promises';
import { groupBy } from '../../common/lists';
import type { Platform } from '../platform';
import { type JobRunner, queueRecurringJobs, runDueJobs } from './runner';
import { rewindJobs } from './schedule';

const POLL_MS = 500;
const OUTAGE_POLL_MS = 3000;

export interface Worker {
  /** Resolves once the jobs in hand are finished. */
  stop(): Promise<void>;
}

/** The names of the jobs that take turns with each other. */
type Lane = string[];

function listDueNames({ db, clock }: Platform, names: string[]): Promise<string[]> {
  return db('jobs')
    .whereIn('name', names)
    .where('run_at', '<=', clock.now())
    .whereNull('failed_at')
    .distinct()
    .pluck('name');
}

/** One question serves all lanes, so an idle lane costs nothing. */
async function work<Context>(runner: JobRunner<Context>, stopping: AbortSignal): Promise<void> {
  const { platform, handlers } = runner;
  const lanes = groupBy(Object.keys(handlers), (name) => handlers[name]?.slow || name);
  const busy = new Map<Lane, Promise<void>>();
  let isOutOfReach = false;

  function noteOutage(error: unknown): void {
    // Once for each outage: the log may lie on the very disk that is full.
    if (!isOutOfReach) platform.log.error({ err: error }, 'the job queue is out of reach');
    isOutOfReach = true;
  }

  function noteReach(): void {
    if (isOutOfReach) platform.log.info('the job queue is within reach again');
    isOutOfReach = false;
  }

  async function drain(lane: Lane): Promise<void> {
    await runDueJobs(runner, lane, { stopping }).then(noteReach, noteOutage);
    busy.delete(lane);
  }

  async function startDueLanes(): Promise<void> {
    await rewindJobs(platform);
    const idle = [...lanes.values()].filter((lane) => !busy.has(lane));
    const due = await listDueNames(platform, idle.flat());
    if (due.length === 0 && busy.size === 0) noteReach();
    for (const lane of idle) {
      const hasWork = lane.some((name) => due.includes(name));
      if (hasWork && !stopping.aborted) busy.set(lane, drain(lane));
    }
  }

  while (!stopping.aborted) {
    await startDueLanes().catch(noteOutage);
    const pause = isOutOfReach ? OUTAGE_POLL_MS : POLL_MS;
    await sleep(pause, undefined, { signal: stopping }).catch(() => undefined);
  }
  await Promise.all(busy.values());
}

/** Each kind of job has a lane of its own, and only the slow kinds share one. */
export async function startWorker<Context>(runner: JobRunner<Context>): Promise<Worker> {
  await queueRecurringJobs(runner);
  const stopping = new AbortController();
  const working = work(runner, stopping.signal);
  return {
    async stop() {
      stopping.abort();
      await working;
    },
  };
}
