import { setTimeout as sleep } from 'node:timers/promises';

export const LONGEST_WAIT_MS = 10_000;
const LONGEST_PAUSE_MS = 250;

/** PostgreSQL broke a deadlock, or gave up waiting for a lock. */
const POSTGRES_CODES = ['40P01', '55P03'];

/** Another writer is in the way. Nothing was changed. */
export function isBusy(error: unknown): boolean {
  const code = String((Object(error) as { code?: unknown }).code);
  return code.startsWith('SQLITE_BUSY') || POSTGRES_CODES.includes(code);
}

/**
 * At first it tries often, to slip in between the batches of an import. Then the pauses grow, or a
 * crowd of waiting writers would take the processor from the readers.
 */
function pauseAfter(waited: number): number {
  return 1 + Math.random() * Math.min(4 + waited / 20, LONGEST_PAUSE_MS);
}

export async function retryWhileBusy<Result>(
  attempt: () => Promise<Result>,
  longestWait = LONGEST_WAIT_MS,
): Promise<Result> {
  const started = performance.now();
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      const waited = performance.now() - started;
      if (!isBusy(error) || waited >= longestWait) throw error;
      await sleep(pauseAfter(waited));
    }
  }
}
