import { setImmediate as yieldToRequests, setTimeout as sleep } from 'node:timers/promises';
import { type JobRunner, queueRecurringJobs, runNextJob } from './runner';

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
  const lanes = [false, true].map((isSlow) => {
    const names = Object.entries(runner.handlers)
      .filter(([, handler]) => Boolean(handler.slow) === isSlow)
      .map(([name]) => name);
    return workLane(runner, names, stopping.signal);
  });
  return {
    async stop() {
      stopping.abort();
      await Promise.all(lanes);
    },
  };
}
