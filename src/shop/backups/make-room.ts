import { rm } from 'node:fs/promises';
import path from 'node:path';
import { sum } from '../../common/money';
import { lackOfRoom, requireRoom } from './disk';
import type { BackupFile } from './folder';
import { collectSharedFiles, readSharedLists } from './shared-files';

/** What each archive frees when they go in this order: itself, and the files that it used last. */
async function measureGains(
  folder: string,
  archives: BackupFile[],
  wanted: Set<string>,
): Promise<number[]> {
  const lastUses = new Map<string, { turn: number; bytes: number }>();
  for await (const [name, files] of readSharedLists(folder)) {
    const index = archives.findIndex(({ file }) => file === name);
    const turn = index < 0 ? Infinity : index;
    for (const { sha256, bytes } of files) {
      if (turn > (lastUses.get(sha256)?.turn ?? -1)) lastUses.set(sha256, { turn, bytes });
    }
  }
  const gains = archives.map(({ bytes }) => bytes);
  for (const [checksum, { turn, bytes }] of lastUses) {
    if (turn < gains.length && !wanted.has(checksum)) gains[turn] = (gains[turn] ?? 0) + bytes;
  }
  return gains;
}

/**
 * Drops as few of the archives as it takes, in their order, and keeps the `wanted` shared files.
 * Where dropping all would not be enough, something else has filled the disk, and all stay.
 */
export async function makeRoom(
  folder: string,
  bytes: number,
  droppable: BackupFile[],
  wanted = new Set<string>(),
): Promise<void> {
  let lack = await lackOfRoom(folder, bytes);
  if (lack === 0) return;
  const gains = await measureGains(folder, droppable, wanted);
  if (sum(gains) >= lack) {
    for (const [turn, { file }] of droppable.entries()) {
      await rm(path.join(folder, file), { force: true });
      lack -= gains[turn] ?? 0;
      if (lack <= 0) break;
    }
    await collectSharedFiles(folder, wanted);
  }
  await requireRoom(folder, bytes);
}
