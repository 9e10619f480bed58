import { DAY, HOUR, MINUTE } from '../../common/dates';
import { listUnsettledOrderIds, sweepParcels } from '../dispatch';
import type { ShopJobs } from '../shop';
import { pollParcels } from './polling';
import { reviewPackets } from './review';

export const dispatchJobs: ShopJobs = {
  'parcels.poll': { every: HOUR, run: pollParcels },
  'parcels.review': {
    every: 2 * MINUTE,
    run: async (shop) => reviewPackets(shop, await listUnsettledOrderIds(shop)),
  },
  'parcels.sweep': { every: DAY, run: sweepParcels },
};
