import { HOUR } from '../common/dates';
import { sweepAllowances } from '../platform/allowances';
import { sweepSendings } from '../platform/form-sendings';
import { sweepHeldFiles } from '../platform/held-files';
import type { JobRunner } from '../platform/jobs';
import type { Platform } from '../platform/platform';
import { sweepNotes } from '../platform/sealed-notes';
import { sweepSessions } from '../platform/sessions';
import { mailJobs } from '../shop/mail';
import { type Shop, type ShopJobs, openShop } from '../shop/shop';
import { importJobs, pictureJobs } from '../shop/imports';
import { searchJobs } from '../shop/search';
import { orderJobs, paymentJobs } from '../shop/deadlines';
import { gatewayJobs } from '../shop/gateways';
import { documentJobs } from '../shop/documents';
import { branchJobs } from '../shop/shipping';
import { companyJobs, feedJobs } from '../shop/feeds';
import { securityJobs } from '../shop/sign-in';
import { loyaltyJobs } from '../shop/loyalty';
import { dispatchJobs } from '../shop/parcels';
import { saleJobs } from '../shop/products';
import { watchdogJobs } from '../shop/watchdog';
import { reviewJobs } from '../shop/reviews';
import { communityJobs } from '../shop/community';
import { redirectJobs } from '../shop/redirects';
import { bankJobs } from '../shop/bank';
import { backupJobs } from '../shop/backups';
import { upkeepJobs } from '../shop/operations';

const JOBS: ShopJobs = {
  'sessions.sweep': { every: 6 * HOUR, run: sweepSessions },
  'allowances.sweep': { every: 6 * HOUR, run: sweepAllowances },
  'forms.sweepKeys': { every: 6 * HOUR, run: sweepSendings },
  'forms.sweepNotes': { every: 6 * HOUR, run: sweepNotes },
  'forms.sweepFiles': { every: 6 * HOUR, slow: true, run: sweepHeldFiles },
  ...mailJobs,
  ...importJobs,
  ...searchJobs,
  ...orderJobs,
  ...paymentJobs,
  ...gatewayJobs,
  ...documentJobs,
  ...branchJobs,
  ...companyJobs,
  ...securityJobs,
  ...loyaltyJobs,
  ...dispatchJobs,
  ...saleJobs,
  ...watchdogJobs,
  ...reviewJobs,
  ...communityJobs,
  ...redirectJobs,
  ...feedJobs,
  ...bankJobs,
  ...backupJobs,
  ...pictureJobs,
  ...upkeepJobs,
};

export function jobRunner(platform: Platform): JobRunner<Shop> {
  return { platform, handlers: JOBS, openContext: () => openShop(platform) };
}
