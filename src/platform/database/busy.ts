import { setTimeout as sleep } from 'node:timers/promises';

const LONGEST_WAIT_MS = 10_000;

/** SQLite has another writer, or PostgreSQL broke a deadlock. Nothing was changed. */
export function isBusy(error: unknown): boolean {
  const { code } = Object(error) as { code?: unknown };
  return typeof code === 'string' && (code.startsWith('SQLITE_BUSY') || code === '40P01');
}

export async function retryWhileBusy<Result>(attempt: () => Promise<Result>): Promise<Result> {
  const started = performance.now();
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (!isBusy(error) || performance.now() - started > LONGEST_WAIT_MS) throw error;
      await sleep(1 + Math.random() * 4);
    }
  }
}
