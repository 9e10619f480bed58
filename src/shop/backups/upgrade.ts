import path from 'node:path';
import { OperatorError } from '../../common/refusal';
import { appliedMigrations } from '../../platform/database/migrate';
import type { Platform } from '../../platform/platform';
import { backupName } from './folder';
import { keepBackup } from './keep';

/** A release without this migration reads only whole archives. */
const FIRST_SHARING_MIGRATION = '043_backup_copies';

/** In a format that the former release reads, so that it can be gone back to. Returns its path. */
export async function backUpBeforeUpgrade(platform: Platform): Promise<string> {
  const { db, env, clock } = platform;
  const name = backupName('upgrade', clock.now());
  const isWhole = !(await appliedMigrations(db)).includes(FIRST_SHARING_MIGRATION);
  await keepBackup(platform, name, { isWhole }).catch((error: Error) => {
    throw new OperatorError(
      `The database was not migrated, because the backup before it failed. ${error.message} BACKUP_DIR can name another folder.`,
    );
  });
  return path.join(env.backupDir, name);
}
