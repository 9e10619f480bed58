/** The folder of backups that the shop makes by itself. Files of other names are never touched. */
import { readdir, stat } from 'node:fs/promises';
import path from 'node:path';
import { DAY, type Instant, toIsoTime } from '../../common/dates';
import { ignoreMissing } from '../../platform/storage';

export type BackupKind = 'nightly' | 'manual' | 'upgrade';

export interface NamedBackup {
  file: string;
  kind: BackupKind;
  started_at: Instant;
}

export interface BackupFile extends NamedBackup {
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

export function parseBackupName(file: string): NamedBackup | undefined {
  const [, hour, minute, second, kind] = NAME.exec(file) ?? [];
  const time = Date.parse(`${hour}:${minute}:${second}Z`);
  return kind && time ? { file, kind: kind as BackupKind, started_at: time } : undefined;
}

/** One that a wrong clock has dated in the future counts as the oldest, or it would never go. */
export function newestFirst<Named extends NamedBackup>(backups: Named[], now: Instant): Named[] {
  const ageOf = ({ started_at }: Named): number =>
    started_at > now + DAY ? started_at : now - started_at;
  return backups.toSorted((one, other) => ageOf(one) - ageOf(other));
}

export async function listBackupFiles(folder: string): Promise<BackupFile[]> {
  const files: BackupFile[] = [];
  for (const name of (await readdir(folder).catch(ignoreMissing)) ?? []) {
    const backup = parseBackupName(name);
    const found = backup && (await stat(path.join(folder, name)).catch(ignoreMissing));
    if (backup && found) files.push({ ...backup, bytes: found.size });
  }
  return files;
}

/** Of backups listed from the newest, those of a kind that are more than are kept. */
export function surplusOf(backups: NamedBackup[], kind: BackupKind, nights: number): NamedBackup[] {
  return backups
    .filter((backup) => backup.kind === kind)
    .slice(kind === 'nightly' ? Math.max(nights, 1) : OTHERS_KEPT);
}
