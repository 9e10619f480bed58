import { MINUTE } from '../../../common/dates';
import { encryptionTo } from '../../../formats/backup';
import { defineJob } from '../../../platform/jobs';
import type { Platform } from '../../../platform/platform';
import { runOwnTask } from '../child';
import { describeLastNumbers, noteNumbersInFolder } from '../last-numbers';
import { lastProvenBackup } from '../records';
import { NUMBERS_OBJECT, explainFailure, openFolder, writeObject } from './objects';
import { bucketOf, runningOffsite, updateOffsite } from './records';

/** Sends the last proven backup unless it is in the bucket. Returns why that failed, if it did. */
export async function copyOffsite(platform: Platform): Promise<string> {
  const offsite = await runningOffsite(platform);
  const file = offsite && (await lastProvenBackup(platform))?.file;
  if (!offsite || !file || file === offsite.copied_file) return '';
  const error = await runOwnTask(platform.env, 'send', file);
  const outcome = error
    ? { error, failing_since: offsite.failing_since ?? platform.clock.now() }
    : { error, failing_since: null, copied_file: file };
  await updateOffsite(platform, offsite, outcome);
  return error;
}

/** In the folder of backups and in the bucket, whenever they have changed. */
export async function noteLastNumbers(platform: Platform): Promise<void> {
  const note = await describeLastNumbers(platform);
  if (!note) return;
  await noteNumbersInFolder(platform, note);
  const offsite = await runningOffsite(platform);
  if (!offsite || offsite.noted_numbers === note) return;
  const folder = openFolder(bucketOf(offsite), offsite.recipient, { timeoutMs: 3000 });
  const { encrypt } = await encryptionTo(offsite.recipient);
  await writeObject(folder, NUMBERS_OBJECT, await encrypt([Buffer.from(note)])).catch(
    (error: unknown) => {
      throw explainFailure(error);
    },
  );
  await updateOffsite(platform, offsite, { noted_numbers: note });
}

export const backupsNoteNumbersJob = defineJob('backups.noteNumbers', noteLastNumbers, {
  every: MINUTE,
});

async function copyOrFail(platform: Platform): Promise<void> {
  const error = await copyOffsite(platform);
  if (error) throw new Error(error);
}

export const backupsCopyJob = defineJob('backups.copy', copyOrFail, {
  every: 10 * MINUTE,
  slow: true,
});
