import { open } from 'node:fs/promises';
import path from 'node:path';
import type { Readable } from 'node:stream';
import { found } from '../../common/refusal';
import type { Platform } from '../../platform/platform';
import { ignoreMissing } from '../../platform/storage';
import { findBackup } from './records';

export async function openBackup(
  platform: Platform,
  id: number,
): Promise<{ name: string; bytes: number; body: Readable }> {
  const name = found((await findBackup(platform, id))?.file);
  const handle = found(await open(path.join(platform.env.backupDir, name)).catch(ignoreMissing));
  return { name, bytes: (await handle.stat()).size, body: handle.createReadStream() };
}
