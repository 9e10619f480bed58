import { DAY } from '../../common/dates';
import { sweepRows } from '../../platform/database/batches';
import { defineJob } from '../../platform/jobs';
import type { Shop } from '../shop';

const KEPT_FOR = 3 * 365 * DAY;

function sweepStaffLog({ db, clock }: Shop): Promise<void> {
  return sweepRows(db, { table: 'staff_log' }, (entries) =>
    entries.where('created_at', '<', clock.now() - KEPT_FOR),
  );
}

export const staffSweepLogJob = defineJob('staff.sweepLog', sweepStaffLog, {
  every: DAY,
  slow: true,
});
