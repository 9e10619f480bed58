import { chmod, lstat, readdir } from 'node:fs/promises';
import path from 'node:path';
import type { Log } from './log';
import { ignoreMissing } from './storage';

/** The permissions of the group and of everyone else. */
export const OTHERS = 0o077;

const OWN_ENTRY = /^(shop\.sqlite.*|files|mail|feeds|scratch|backups|demo-accounts\.txt)$/;

/** A folder that is closed already is not entered, so this costs nothing after the first time. */
async function close(file: string): Promise<void> {
  const stats = await lstat(file).catch(ignoreMissing);
  if (!stats || stats.isSymbolicLink() || (stats.mode & OTHERS) === 0) return;
  if (stats.isDirectory()) {
    for (const name of await readdir(file)) await close(path.join(file, name));
  }
  await chmod(file, stats.mode & 0o700).catch(ignoreMissing);
}

/** The folder itself is left as it is if it also holds things that are not the shop's. */
export async function makeDataPrivate(dataDir: string, log: Log): Promise<void> {
  try {
    const names = (await readdir(dataDir)).filter((name) => name !== 'lost+found');
    const own = names.filter((name) => OWN_ENTRY.test(name));
    for (const name of own) await close(path.join(dataDir, name));
    const isOpen = ((await lstat(dataDir)).mode & OTHERS) !== 0;
    if (isOpen && own.length === names.length) await chmod(dataDir, 0o700);
  } catch (error) {
    log.warn({ err: error }, 'could not close the data folder to other users');
  }
}
