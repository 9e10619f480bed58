import { MINUTE } from '../../../common/dates';
import type { ShopJobs } from '../../shop';
import { pollAttempts } from '../check-payment';
import { refundThroughGateway } from '../gateway-refund';

export const gatewayJobs: ShopJobs = {
  'gateways.poll': { every: MINUTE, slow: true, run: pollAttempts },
  'gateways.refund': { slow: true, run: refundThroughGateway },
};
