import { DAY, MINUTE } from '../../common/dates';
import type { ShopJobs } from '../shop';
import { pollAttempts } from './check-payment';
import { REFUND_CHECK_JOB, checkRefunds, refundThroughGateway } from './gateway-refund';

export const gatewayJobs: ShopJobs = {
  'gateways.poll': { every: MINUTE, run: pollAttempts },
  'gateways.refund': { run: refundThroughGateway },
  [REFUND_CHECK_JOB]: { every: DAY, run: checkRefunds },
};
