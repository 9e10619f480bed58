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
import { importJobs } from '../shop/flows/jobs/import';
import { searchJobs } from '../shop/flows/jobs/search';
import { orderJobs } from '../shop/flows/jobs/order';
import { paymentJobs } from '../shop/flows/jobs/payment';
import { gatewayJobs } from '../shop/flows/jobs/gateway';
import { documentJobs } from '../shop/flows/jobs/document';
import { branchJobs } from '../shop/flows/jobs/branch';
import { companyJobs } from '../shop/flows/jobs/company';
import { securityJobs } from '../shop/flows/jobs/security';
import { loyaltyJobs } from '../shop/flows/jobs/loyalty';
import { dispatchJobs } from '../shop/flows/jobs/dispatch';
import { saleJobs } from '../shop/flows/jobs/sale';
import { watchdogJobs } from '../shop/flows/jobs/watchdog';
import { reviewJobs } from '../shop/flows/jobs/review';
import { communityJobs } from '../shop/flows/jobs/community';
import { redirectJobs } from '../shop/flows/jobs/redirect';
import { feedJobs } from '../shop/flows/jobs/feed';
import { bankJobs } from '../shop/flows/jobs/bank';
import { backupJobs } from '../shop/flows/jobs/backup';
import { pictureJobs } from '../shop/flows/jobs/picture';
import { upkeepJobs } from '../shop/flows/jobs/upkeep';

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
