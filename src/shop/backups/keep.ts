/** Adding a backup to the shop's own folder, and dropping those that have to make way for it. */
import { rm } from 'node:fs/promises';
import path from 'node:path';
import { OperatorError } from '../../common/refusal';
import type { Platform } from '../../platform/platform';
import { createBackup, createSharingBackup, measureFiles, measureRows } from './create';
import type { RoomCheck } from './disk';
import {
  type BackupFile,
  type NamedBackup,
  listBackupFiles,
  newestFirst,
  parseBackupName,
  surplusOf,
} from './folder';
import { withLockedFolder } from './lock';
import { makeRoom } from './make-room';
import { lastProvenBackup } from './records';
import { collectSharedFiles, listSharedChecksums, readSharedLists } from './shared-files';

export interface Keeping {
  isWhole?: boolean;
  prove?(file: string, findRoom: RoomCheck): Promise<void>;
}

/** A file takes whole blocks of the disk. */
const BLOCK_BYTES = 4096;

async function listFolder({ env }: Platform, added: NamedBackup): Promise<BackupFile[]> {
  return newestFirst(await listBackupFiles(env.backupDir), added.started_at);
}

/** The last proven one. Where none is known, as after a restore, the newest stands in for it. */
async function findIndispensable(platform: Platform, added: NamedBackup): Promise<string[]> {
  const hasRecords = await platform.db.schema.hasTable('backups');
  const proven = hasRecords ? await lastProvenBackup(platform) : undefined;
  const files = await listFolder(platform, added);
  const kept = files.find(({ file }) => file === proven?.file) ?? files[0];
  return kept ? [kept.file] : [];
}

async function rotate(platform: Platform, added: NamedBackup, spared: string[]): Promise<void> {
  const { backupDir, backupsKept } = platform.env;
  for (const { file } of surplusOf(await listFolder(platform, added), added.kind, backupsKept)) {
    if (!spared.includes(file)) await rm(path.join(backupDir, file), { force: true });
  }
  await collectSharedFiles(backupDir);
}

/** Which shared files the next backup will use again, and how many bytes of files it will add. */
async function planFiles(platform: Platform): Promise<{ reused: Set<string>; newBytes: number }> {
  const { backupDir } = platform.env;
  const unshared = await measureFiles(platform);
  const present = await listSharedChecksums(backupDir);
  const reused = new Set<string>();
  for await (const [, files] of readSharedLists(backupDir)) {
    for (const { key, sha256, bytes } of files) {
      if (unshared.get(key) !== bytes || !present.has(sha256)) continue;
      unshared.delete(key);
      reused.add(sha256);
    }
  }
  const newBytes = [...unshared.values()].reduce((sum, bytes) => sum + bytes + BLOCK_BYTES, 0);
  return { reused, newBytes };
}

async function addBackup(platform: Platform, added: NamedBackup, keeping: Keeping): Promise<void> {
  const { backupDir } = platform.env;
  const file = path.join(backupDir, added.file);
  let spared = [added.file, ...(await findIndispensable(platform, added))];

  async function findRoom(bytes: number, wanted?: Set<string>): Promise<void> {
    const oldestFirst = (await listFolder(platform, added)).reverse();
    const droppable = oldestFirst.filter((each) => !spared.includes(each.file));
    await makeRoom(backupDir, bytes, droppable, wanted);
  }

  // This also clears away the files of a backup that was killed.
  await rotate(platform, added, spared);
  try {
    if (keeping.isWhole) await createBackup(platform, file, findRoom);
    else {
      const { reused, newBytes } = await planFiles(platform);
      await findRoom(newBytes + (await measureRows(platform)), reused);
      await createSharingBackup(platform, file);
    }
    if (!keeping.prove) return;
    await keeping.prove(file, findRoom);
    spared = [added.file];
  } finally {
    await rotate(platform, added, spared);
  }
}

/** `name` is one that `backupName` gave. Writes to no table, so the schema may be an older one. */
export async function keepBackup(
  platform: Platform,
  name: string,
  keeping: Keeping,
): Promise<void> {
  const added = parseBackupName(name);
  if (!added) throw new OperatorError(`${name} is not a name of the shop's own backups.`);
  await withLockedFolder(platform.env.backupDir, () => addBackup(platform, added, keeping));
}
