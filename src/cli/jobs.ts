import { HOUR } from '../common/dates';
import { sweepAllowances } from '../platform/allowances';
import type { JobRunner } from '../platform/jobs';
import type { Platform } from '../platform/platform';
import { sweepSessions } from '../platform/sessions';
import { mailJobs } from '../shop/mail';
import { type Shop, type ShopJobs, openShop } from '../shop/shop';
import { importJobs } from '../shop/flows/import-jobs';
import { searchJobs } from '../shop/flows/search-jobs';
import { orderJobs } from '../shop/flows/order-jobs';
import { paymentJobs } from '../shop/flows/payment-jobs';
import { gatewayJobs } from '../shop/flows/gateway-jobs';
import { documentJobs } from '../shop/flows/document-jobs';
import { branchJobs } from '../shop/flows/branch-jobs';
import { companyJobs } from '../shop/flows/company-jobs';
import { securityJobs } from '../shop/flows/security-jobs';
import { loyaltyJobs } from '../shop/flows/loyalty-jobs';
import { dispatchJobs } from '../shop/flows/dispatch-jobs';
import { saleJobs } from '../shop/flows/sale-jobs';
import { watchdogJobs } from '../shop/flows/watchdog-jobs';
import { reviewJobs } from '../shop/flows/review-jobs';
import { communityJobs } from '../shop/flows/community-jobs';
import { redirectJobs } from '../shop/flows/redirect-jobs';
import { feedJobs } from '../shop/flows/feed-jobs';
import { bankJobs } from '../shop/flows/bank-jobs';
import { backupJobs } from '../shop/flows/backup-jobs';
import { upkeepJobs } from '../shop/flows/upkeep-jobs';

const JOBS: ShopJobs = {
  'sessions.sweep': { every: 6 * HOUR, run: sweepSessions },
  'allowances.sweep': { every: 6 * HOUR, run: sweepAllowances },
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
  ...upkeepJobs,
};

export function jobRunner(platform: Platform): JobRunner<Shop> {
  return { platform, handlers: JOBS, openContext: () => openShop(platform) };
}
