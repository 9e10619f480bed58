export type { OwnTask } from './child';
export { createBackup } from './create';
export { type RoomCheck, refuseOtherUser } from './disk';
export { openBackup } from './download';
export { refuseDamagedSqlite } from './fill';
export { archivePathOf } from './folder';
export { keepBackup } from './keep';
export { bringFilesToBucket, moveToPostgres, refuseMovedShop } from './move';
export { listCopiesFor, restoreFromBucket } from './offsite/restore';
export * from './offsite/schedule';
export { sendBackup } from './offsite/send';
export * from './offsite/setup';
export * from './offsite/status';
export {
  type Backup,
  type BackupOutcome,
  lastProvenBackup,
  pageBackups,
  reconcileBackups,
} from './records';
export { rehearseRestore, restoreBackup } from './restore';
export * from './schedule';
export { type Restored, confirmRestoredShop, findRestored } from './settle';
export { takeBackup } from './take';
export { backUpBeforeUpgrade } from './upgrade';
