export { createBackup } from './create';
export { refuseOtherUser } from './disk';
export { openBackup } from './download';
export { refuseDamagedSqlite } from './fill';
export { archivePathOf } from './folder';
export { moveToPostgres } from './move';
export {
  type Backup,
  type BackupOutcome,
  lastProvenBackup,
  pageBackups,
  reconcileBackups,
} from './records';
export { rehearseRestore, restoreBackup } from './restore';
export * from './schedule';
export { takeBackup } from './take';
export { backUpBeforeUpgrade } from './upgrade';
