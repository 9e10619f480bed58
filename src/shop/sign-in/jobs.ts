import { HOUR } from '../../common/dates';
import { sendLink } from './token-links';
import { sweepSignUps } from './sign-up';
import { sweepTokens } from './tokens';
import type { ShopJobs } from '../shop';

export const securityJobs: ShopJobs = {
  'security.sendLink': { run: sendLink },
  'security.sweepTokens': { every: 6 * HOUR, run: sweepTokens },
  'security.sweepSignUps': { every: 6 * HOUR, run: sweepSignUps },
};
