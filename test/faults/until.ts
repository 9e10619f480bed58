import { setTimeout as pause } from 'node:timers/promises';

/** Asks until the answer is truthy. */
export async function until(ask) {
  for (const deadline = Date.now() + 100_000; Date.now() < deadline; await pause(50)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`Never came true: ${ask}`);
}
