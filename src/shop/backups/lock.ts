import { readdir, stat, utimes, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { MINUTE, SECOND } from '../../common/dates';
import { isWorkFolder, requireWritable, withWorkFolder } from './disk';

const MARK = 'lock';
/** A killed process of this machine is noticed at once; another machine's only by its silence. */
const LONGEST_SILENCE = 15 * MINUTE;

async function isLockedByOther(folder: string, own: string): Promise<boolean> {
  for (const name of (await readdir(folder)).filter(isWorkFolder)) {
    const mark = path.join(folder, name, MARK);
    const found = mark !== own && (await stat(mark).catch(() => undefined));
    if (found && Math.abs(Date.now() - found.mtimeMs) < LONGEST_SILENCE) return true;
  }
  return false;
}

/** Each leaves its mark before it looks for another's, so two never both go ahead. */
async function tryLocked(
  folder: string,
  mark: string,
  work: () => Promise<void>,
): Promise<boolean> {
  await writeFile(mark, '', { mode: 0o600 });
  if (await isLockedByOther(folder, mark)) return false;
  const renew = (): void => void utimes(mark, new Date(), new Date()).catch(() => undefined);
  const renewal = setInterval(renew, MINUTE);
  await work().finally(() => clearInterval(renewal));
  return true;
}

/** One process at a time changes the folder of backups, or one would remove another's new files. */
export async function withLockedFolder(folder: string, work: () => Promise<void>): Promise<void> {
  await requireWritable(folder);
  while (!(await withWorkFolder(folder, (own) => tryLocked(folder, path.join(own, MARK), work)))) {
    await sleep(SECOND * Math.random());
  }
}
