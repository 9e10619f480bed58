export type { OwnTask } from './child';
export { createBackup } from './create';
export { refuseOtherUser } from './disk';
export { openBackup } from './download';
export { archivePathOf } from './folder';
export { backupJobs } from './jobs';
export { keepBackup } from './keep';
export { bringFilesToBucket, moveToPostgres, refuseMovedShop } from './move';
export { listCopiesFor, restoreFromBucket } from './offsite/restore';
export { sendBackup } from './offsite/send';
export {
  confirmKey,
  draftOffsite,
  forgetOffsite,
  issueKey,
  leaveCopyingToOwner,
  tryBucket,
} from './offsite/setup';
export { type OffsiteStatus, checkOffsiteBucket, readOffsiteStatus } from './offsite/status';
export { describeDisagreements, proveBackup } from './prove-backup';
export {
  type Backup,
  type BackupOutcome,
  lastProvenBackup,
  pageBackups,
  reconcileBackups,
} from './records';
export { restoreBackup } from './restore';
export { backupOverdueSince, isBackupRequested, requestBackup } from './schedule';
export { type Restored, confirmRestoredShop, findRestored } from './settle';
export { backUpBeforeUpgrade } from './upgrade';
