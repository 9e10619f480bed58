import path from 'node:path';
import { OperatorError } from '../../common/refusal';
import type { Platform } from '../../platform/platform';
import { createBackup } from './create';
import { backupName, rotateBackups } from './folder';

/** Touches no table, since the schema is still the old release's. Returns the archive's path. */
export async function backUpBeforeUpgrade(platform: Platform): Promise<string> {
  const { env, clock } = platform;
  const file = path.join(env.backupDir, backupName('upgrade', clock.now()));
  await createBackup(platform, file).catch((error: Error) => {
    throw new OperatorError(
      `The database was not migrated, because the backup before it failed. ${error.message} BACKUP_DIR can name another folder.`,
    );
  });
  await rotateBackups(env, 'upgrade');
  return file;
}
