import { MINUTE } from '../../common/dates';
import { MANUAL_JOB, NIGHTLY_JOB, backUpNightly } from './schedule';
import { NUMBERS_JOB, OFFSITE_JOB, copyOffsite, noteLastNumbers } from './offsite/schedule';
import { takeBackup } from './take';
import type { Shop, ShopJobs } from '../shop';

/** Whoever asked for it sees a failure on the page, and may ask again. */
async function backUpNow(shop: Shop): Promise<void> {
  await takeBackup(shop, 'manual');
  await copyOffsite(shop);
}

async function copyOrFail(shop: Shop): Promise<void> {
  const error = await copyOffsite(shop);
  if (error) throw new Error(error);
}

export const backupJobs: ShopJobs = {
  [NIGHTLY_JOB]: { every: 30 * MINUTE, slow: true, run: backUpNightly },
  [MANUAL_JOB]: { slow: true, run: backUpNow },
  [OFFSITE_JOB]: { every: 10 * MINUTE, slow: true, run: copyOrFail },
  [NUMBERS_JOB]: { every: MINUTE, run: noteLastNumbers },
};
