import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { stat, writeFile } from 'node:fs/promises';
import { constants, setPriority } from 'node:os';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { type Environment, placeVariables } from '../../platform/environment';
import { packageFile } from '../../platform/package-root';
import type { Platform } from '../../platform/platform';
import { sweepWorkFolders } from './disk';
import { type BackupKind, backupName, rotateBackups } from './folder';
import { type Backup, lastProvenBackup, reconcileBackups, recordBackup } from './records';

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
async function runBackupCommand(env: Environment, file: string): Promise<void> {
  const command = [packageFile('scripts/jarmok.js'), 'backup', '--prove', '--as-root', file];
  const child = spawn(process.execPath, ['--max-semi-space-size=2', ...command], {
    env: { ...process.env, ...placeVariables(env), LOG_LEVEL: 'silent' },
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

async function rotate(platform: Platform, kind: BackupKind): Promise<void> {
  await reconcileBackups(platform);
  await rotateBackups(platform.env, kind, (await lastProvenBackup(platform))?.file ?? undefined);
  await reconcileBackups(platform);
}

/** Makes a backup in the shop's folder, proves it, and records how that went. */
export async function takeBackup(
  platform: Platform,
  kind: BackupKind,
): Promise<Omit<Backup, 'id'>> {
  const { env, clock } = platform;
  const startedAt = clock.now();
  const name = backupName(kind, startedAt);
  const file = path.join(env.backupDir, name);
  // Rotating first too lets a lowered BACKUP_KEEP make room on a full disk.
  const error = await rotate(platform, kind)
    .then(() => runBackupCommand(env, file))
    .then(
      () => '',
      (failure: Error) => failure.message.trim().slice(0, LONGEST_ERROR),
    );
  const written = await stat(file).catch(() => undefined);
  const outcomeIfWritten = error ? 'unproven' : 'proven';
  const backup: Omit<Backup, 'id'> = {
    kind,
    outcome: written ? outcomeIfWritten : 'failed',
    file: written ? name : null,
    bytes: written?.size ?? 0,
    error,
    started_at: startedAt,
  };
  await recordBackup(platform, backup);
  if (written) await rotate(platform, kind);
  return backup;
}
