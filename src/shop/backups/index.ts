export type { OwnTask } from './child';
export { createBackup } from './create';
export { refuseOtherUser } from './disk';
export { openBackup } from './download';
export { archivePathOf } from './folder';
export { keepBackup } from './keep';
export { bringFilesToBucket, moveToPostgres, refuseMovedShop } from './move';
export { listCopiesFor, restoreFromBucket } from './offsite/restore';
export { backupsCopyJob, backupsNoteNumbersJob } from './offsite/schedule';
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
export {
  backupOverdueSince,
  backupsManualJob,
  backupsNightlyJob,
  isBackupRequested,
  requestBackup,
} from './schedule';
export { type Restored, confirmRestoredShop, findRestored, pausedByRestore } from './settle';
export { backUpBeforeUpgrade } from './upgrade';
