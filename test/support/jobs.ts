import { runDueJobs } from '../../src/platform/jobs/runner';

/** Runs the oldest due job. False when none is due. */
export async function runNextJob(runner, names?) {
  return (await runDueJobs(runner, names, { most: 1 })) === 1;
}
