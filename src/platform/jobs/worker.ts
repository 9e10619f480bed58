import { setTimeout as sleep } from 'node:timers/promises';
import { groupBy } from '../../common/lists';
import { type JobRunner, queueRecurringJobs, runDueJobs } from './runner';
import { WATCH_JOB } from './watch';

const POLL_MS = 500;
const OUTAGE_POLL_MS = 3000;

export interface Worker {
  /** Resolves once the jobs in hand are finished. */
  stop(): Promise<void>;
}

async function workLane<Context>(
  runner: JobRunner<Context>,
  names: string[],
  signal: AbortSignal,
): Promise<void> {
  const { log } = runner.platform;
  const pause = (ms: number): Promise<void> =>
    sleep(ms, undefined, { signal }).catch(() => undefined);
  let isOutOfReach = false;
  while (!signal.aborted) {
    try {
      await runDueJobs(runner, names, { stopping: signal });
      if (isOutOfReach) log.info('the job queue is within reach again');
      isOutOfReach = false;
      await pause(POLL_MS);
    } catch (error) {
      // Once for each outage: the log may lie on the very disk that is full.
      if (!isOutOfReach) log.error({ err: error }, 'the job queue is out of reach');
      isOutOfReach = true;
      await pause(OUTAGE_POLL_MS);
    }
  }
}

export async function startWorker<Context>(runner: JobRunner<Context>): Promise<Worker> {
  await queueRecurringJobs(runner);
  const stopping = new AbortController();
  const lanes = groupBy(Object.keys(runner.handlers), (name) =>
    name === WATCH_JOB ? 'watch' : Boolean(runner.handlers[name]?.slow),
  );
  const working = [...lanes.values()].map((names) => workLane(runner, names, stopping.signal));
  return {
    async stop() {
      stopping.abort();
      await Promise.all(working);
    },
  };
}
