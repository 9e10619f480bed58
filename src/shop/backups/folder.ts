/** The folder of backups that the shop makes by itself. Files of other names are never touched. */
import { readdir, rm, stat } from 'node:fs/promises';
import path from 'node:path';
import { type Instant, toIsoTime } from '../../common/dates';
import type { Environment } from '../../platform/environment';
import { ignoreMissing } from '../../platform/storage';

export type BackupKind = 'nightly' | 'manual' | 'upgrade';

export interface BackupFile {
  file: string;
  kind: BackupKind;
  started_at: Instant;
  bytes: number;
}

const NAME = /^jarmok-(\d{4}-\d\d-\d\dT\d\d)(\d\d)(\d\d)Z-(nightly|manual|upgrade)\.tar\.gz$/;

/** Counted apart, so that pressing a button does not push the past week out. */
const OTHERS_KEPT = 2;

export function backupName(kind: BackupKind, time: Instant): string {
  return `jarmok-${toIsoTime(time).slice(0, 19).replaceAll(':', '')}Z-${kind}.tar.gz`;
}

/** A path that names a folder gets a dated file in it. */
export async function archivePathOf(given: string, now: Instant): Promise<string> {
  const isFolder = given.endsWith('/') || (await stat(given).catch(() => undefined))?.isDirectory();
  return path.resolve(given, isFolder ? backupName('manual', now) : '');
}

/** Newest first. */
export async function listBackupFiles({ backupDir }: Environment): Promise<BackupFile[]> {
  const names = (await readdir(backupDir).catch(ignoreMissing)) ?? [];
  const files: BackupFile[] = [];
  for (const file of names.sort().reverse()) {
    const [, hour, minute, second, kind] = NAME.exec(file) ?? [];
    const time = Date.parse(`${hour}:${minute}:${second}Z`);
    const found = kind && time && (await stat(path.join(backupDir, file)).catch(ignoreMissing));
    if (found) files.push({ file, kind: kind as BackupKind, started_at: time, bytes: found.size });
  }
  return files;
}

/** Keeps the newest of a kind, and the one named, however old it is. */
export async function rotateBackups(
  env: Environment,
  kind: BackupKind,
  spared?: string,
): Promise<void> {
  const ofKind = (await listBackupFiles(env)).filter((each) => each.kind === kind);
  for (const { file } of ofKind.slice(kind === 'nightly' ? env.backupsKept : OTHERS_KEPT)) {
    if (file !== spared) await rm(path.join(env.backupDir, file), { force: true });
  }
}
