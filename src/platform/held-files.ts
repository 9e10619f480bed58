/** Uploads that wait for their form to be sent again. They last as long as a sealed note. */
import { HOUR } from '../common/dates';
import { defineJob } from './jobs';
import type { Platform } from './platform';
import { NOTE_LIFETIME } from './sealed-notes';
import { HELD_FOLDER } from './storage';
import { randomToken } from './tokens';

/** Returns the file's key in the storage. */
export async function holdFile({ files, clock }: Platform, content: Buffer): Promise<string> {
  const key = `${HELD_FOLDER}/${clock.now()}-${randomToken()}`;
  await files.write(key, content);
  return key;
}

async function sweepHeldFiles({ files, clock }: Platform): Promise<void> {
  for await (const { key } of files.list(HELD_FOLDER)) {
    const heldAt = parseInt(key.slice(HELD_FOLDER.length + 1), 10);
    if (heldAt <= clock.now() - NOTE_LIFETIME) await files.remove(key);
  }
}

export const formsSweepFilesJob = defineJob('forms.sweepFiles', sweepHeldFiles, {
  every: 6 * HOUR,
  slow: true,
});
