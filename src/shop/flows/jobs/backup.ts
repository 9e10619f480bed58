import { MINUTE } from '../../../common/dates';
import { MANUAL_JOB, NIGHTLY_JOB, backUpNightly, takeBackup } from '../../backups';
import type { ShopJobs } from '../../shop';

export const backupJobs: ShopJobs = {
  [NIGHTLY_JOB]: { every: 30 * MINUTE, slow: true, run: backUpNightly },
  // Whoever asked for it sees a failure on the page, and may ask again.
  [MANUAL_JOB]: { slow: true, run: async (shop) => void (await takeBackup(shop, 'manual')) },
};
