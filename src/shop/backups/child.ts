import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { constants, setPriority } from 'node:os';
import { text } from 'node:stream/consumers';
import { SPARING_ALLOCATOR } from '../../platform/allocator';
import { type Environment, placeVariables } from '../../platform/environment';
import { packageFile } from '../../platform/package-root';
import { sweepWorkFolders } from './disk';

/** What the shop does with a backup of its own folder: make and prove it, or copy it away. */
export type OwnTask = 'make' | 'send';

const LONGEST_RUN_MS = 6 * 3_600_000;
const LONGEST_ERROR = 500;

/** The server comes first for the processor and for memory, where the system lets that be asked. */
async function giveWay(pid: number): Promise<void> {
  const lowerPriority = async (): Promise<void> =>
    setPriority(pid, constants.priority.PRIORITY_BELOW_NORMAL);
  await Promise.allSettled([lowerPriority(), writeFile(`/proc/${pid}/oom_score_adj`, '1000')]);
}

function describeSignal(signal: string): string {
  const hint = signal === 'SIGKILL' ? ' The server may have run out of memory.' : '';
  return `The backup was stopped by ${signal}.${hint}`;
}

/** In a process of its own, so that the server keeps its memory and its turn on the processor. */
async function runChild(env: Environment, task: OwnTask, name: string): Promise<void> {
  const command = [packageFile('scripts/jarmok.js'), 'backup', '--as-root', '--own', task, name];
  const child = spawn(process.execPath, command, {
    env: {
      ...process.env,
      ...SPARING_ALLOCATOR,
      ...placeVariables(env),
      BACKUP_DIR: env.backupDir,
      BACKUP_KEEP: String(env.backupsKept),
      LOG_LEVEL: 'silent',
    },
    stdio: ['ignore', 'ignore', 'pipe'],
    timeout: LONGEST_RUN_MS,
  });
  if (child.pid) void giveWay(child.pid);
  // A server that is asked to stop waits for its jobs, and this one may have minutes to go.
  const stop = (): void => void child.kill();
  process.once('SIGTERM', stop);
  try {
    const [output, [code, signal]] = await Promise.all([text(child.stderr), once(child, 'close')]);
    if (signal) throw new Error(describeSignal(String(signal)));
    if (code !== 0)
      throw new Error(/^jarmok: ([^]*)/m.exec(output)?.[1] ?? (output || 'The backup failed.'));
  } finally {
    process.off('SIGTERM', stop);
    await sweepWorkFolders(env.backupDir);
  }
}

/** Returns why the task failed, or an empty text. */
export function runOwnTask(env: Environment, task: OwnTask, name: string): Promise<string> {
  return runChild(env, task, name).then(
    () => '',
    (failure: Error) => failure.message.trim().slice(0, LONGEST_ERROR),
  );
}
