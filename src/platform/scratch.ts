import { readdir, rm, stat } from 'node:fs/promises';
import path from 'node:path';
import { DAY } from '../common/dates';
import type { Environment } from './environment';
import type { Platform } from './platform';

/** For large passing files. The system's own folder for them may be held in memory. */
export function scratchFolder(env: Environment): string {
  return path.join(env.dataDir, 'scratch');
}

/** Removes what a process that died has left behind. */
export async function sweepScratch({ env, clock }: Platform): Promise<void> {
  const folder = scratchFolder(env);
  for (const name of await readdir(folder).catch(() => [])) {
    const entry = path.join(folder, name);
    const facts = await stat(entry).catch(() => undefined);
    const isOld = facts && facts.mtimeMs < clock.now() - DAY;
    if (isOld) await rm(entry, { recursive: true, force: true });
  }
}
