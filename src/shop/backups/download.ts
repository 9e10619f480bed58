import { open } from 'node:fs/promises';
import path from 'node:path';
import type { Readable } from 'node:stream';
import { conflict, found } from '../../common/refusal';
import { readArchiveHead, streamWholeArchive } from '../../formats/backup';
import type { Platform } from '../../platform/platform';
import { ignoreMissing } from '../../platform/storage';
import { findBackup } from './records';
import { listSharedChecksums } from './shared-files';

/** Always one whole archive. Its size is not known where it is put together on the way. */
export async function openBackup(
  platform: Platform,
  id: number,
): Promise<{ name: string; bytes?: number; body: Readable }> {
  const { backupDir } = platform.env;
  const name = found((await findBackup(platform, id))?.file);
  const file = path.join(backupDir, name);
  const head = await readArchiveHead(file).catch(() => undefined);
  if (!head?.shared.length) {
    const handle = found(await open(file).catch(ignoreMissing));
    return { name, bytes: (await handle.stat()).size, body: handle.createReadStream() };
  }
  const present = await listSharedChecksums(backupDir);
  if (head.shared.some(({ sha256 }) => !present.has(sha256)))
    throw conflict('backup_incomplete', 'admin-backups.incomplete');
  return { name, body: streamWholeArchive(file, head) };
}
