import path from 'node:path';
import { DAY, type Instant } from '../../common/dates';
import type { ListQuery, Paged } from '../../common/lists';
import { readListPage } from '../../platform/database/listing';
import type { Platform } from '../../platform/platform';
import { type BackupKind, listBackupFiles } from './folder';
import { measureSharedFiles } from './shared-files';

/** `unproven` was written but failed its proof; `untried` was never put to one. */
export type BackupOutcome = 'proven' | 'unproven' | 'untried' | 'failed';

export interface Backup {
  id: number;
  kind: BackupKind;
  outcome: BackupOutcome;
  /** Its name in the folder of backups; null if none was written. */
  file: string | null;
  /** With the files that it shares with others. */
  bytes: number;
  error: string;
  started_at: Instant;
}

const FAILURES_KEPT_FOR = 30 * DAY;

export async function recordBackup({ db }: Platform, backup: Omit<Backup, 'id'>): Promise<void> {
  await db('backups').insert(backup).onConflict('file').merge();
}

/** Makes the list agree with the folder, which outlives a restore and may be tidied by hand. */
export async function reconcileBackups({ db, env, clock }: Platform): Promise<void> {
  const recorded = await db('backups').whereNotNull('file').pluck('file');
  const files = await listBackupFiles(env.backupDir);
  const gone = recorded.filter((name) => !files.some(({ file }) => file === name));
  await db('backups').whereIn('file', gone).delete();
  await db('backups')
    .whereNull('file')
    .where('started_at', '<', clock.now() - FAILURES_KEPT_FOR)
    .delete();
  for (const found of files.filter(({ file }) => !recorded.includes(file))) {
    const bytes = found.bytes + (await measureSharedFiles(path.join(env.backupDir, found.file)));
    await db('backups')
      .insert({ ...found, bytes, outcome: 'untried' })
      .onConflict('file')
      .ignore();
  }
}

export function findBackup({ db }: Platform, id: number): Promise<Backup | undefined> {
  return db('backups').where({ id }).first();
}

/** By the order in which they were made, which a wrong clock cannot upset. */
export function lastProvenBackup({ db }: Platform): Promise<Backup | undefined> {
  return db('backups').where({ outcome: 'proven' }).orderBy('id', 'desc').first();
}

/** Oldest first. */
export function listBackupsSince({ db, clock }: Platform, since: Instant): Promise<Backup[]> {
  return db('backups')
    .whereBetween('started_at', [since, clock.now()])
    .orderBy(['started_at', 'id'])
    .select();
}

export function pageBackups({ db }: Platform, list: ListQuery): Promise<Paged<Backup>> {
  return readListPage(db('backups'), list, {
    sorts: { time: 'started_at', size: 'bytes' },
    order: 'started_at desc, id desc',
    search: ['file', 'error'],
  });
}
