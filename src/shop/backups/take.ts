import { stat } from 'node:fs/promises';
import path from 'node:path';
import type { Platform } from '../../platform/platform';
import { runOwnTask } from './child';
import { requireWritable } from './disk';
import { type BackupKind, backupName } from './folder';
import { type Backup, reconcileBackups, recordBackup } from './records';
import { measureSharedFiles } from './shared-files';

/** Makes a backup in the shop's folder, proves it, and records how that went. */
export async function takeBackup(
  platform: Platform,
  kind: BackupKind,
): Promise<Omit<Backup, 'id'>> {
  const { env, clock, log } = platform;
  const startedAt = clock.now();
  const name = backupName(kind, startedAt);
  const file = path.join(env.backupDir, name);
  const error = await requireWritable(env.backupDir).then(
    () => runOwnTask(env, 'make', name),
    (failure: Error) => failure.message,
  );
  const written = await stat(file).catch(() => undefined);
  const outcomeIfWritten = error ? 'unproven' : 'proven';
  const backup: Omit<Backup, 'id'> = {
    kind,
    outcome: written ? outcomeIfWritten : 'failed',
    file: written ? name : null,
    bytes: written ? written.size + (await measureSharedFiles(file)) : 0,
    error,
    started_at: startedAt,
  };
  await recordBackup(platform, backup);
  await reconcileBackups(platform).catch((err: unknown) => {
    // An unusable folder is on record already, as the cause of the failure.
    if (written) log.warn({ err }, 'could not list the backups');
  });
  return backup;
}
