import { setImmediate as yieldToRequests, setTimeout as sleep } from 'node:timers/promises';
import { groupBy } from '../../common/lists';
import { type JobRunner, queueRecurringJobs, runNextJob } from './runner';
import { WATCH_JOB } from './watch';

const POLL_MS = 500;

export interface Worker {
  /** Resolves once the jobs in hand are finished. */
  stop(): Promise<void>;
}

async function workLane<Context>(
  runner: JobRunner<Context>,
  names: string[],
  signal: AbortSignal,
): Promise<void> {
  while (!signal.aborted) {
    const hasWorked = await runNextJob(runner, names).catch((error: unknown) => {
      runner.platform.log.error({ err: error }, 'the job queue is out of reach');
      return false;
    });
    if (hasWorked) await yieldToRequests();
    else await sleep(POLL_MS, undefined, { signal }).catch(() => undefined);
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
