import { DAY } from '../../common/dates';
import { sweepRows } from '../../platform/database/batches';
import { defineJob } from '../../platform/jobs';
import type { Shop } from '../shop';

const KEPT_FOR = 30 * DAY;

/** A paid one stays, for its refund. */
function sweepDemoPayments({ db, clock }: Shop): Promise<void> {
  return sweepRows(db, { table: 'demo_payments' }, (payments) =>
    payments.whereNot({ status: 'paid' }).where('expires_at', '<', clock.now() - KEPT_FOR),
  );
}

export const gatewaysSweepDemoJob = defineJob('gateways.sweepDemo', sweepDemoPayments, {
  every: DAY,
  slow: true,
});
