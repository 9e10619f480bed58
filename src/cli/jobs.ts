import { allowancesSweepJob } from '../platform/allowances';
import { formsSweepKeysJob } from '../platform/form-sendings';
import { formsSweepFilesJob } from '../platform/held-files';
import { type JobRunner, jobsSweepJob } from '../platform/jobs';
import type { Platform } from '../platform/platform';
import { formsSweepNotesJob } from '../platform/sealed-notes';
import { sessionsSweepJob } from '../platform/sessions';
import { eInvoicesSendJob } from '../shop/accounting';
import {
  backupsCopyJob,
  backupsManualJob,
  backupsNightlyJob,
  backupsNoteNumbersJob,
  pausedByRestore,
} from '../shop/backups';
import { bankFioJob } from '../shop/bank';
import { integrationsSettleJob } from '../shop/integrations';
import { booksCheckJob, booksScheduleJob } from '../shop/books';
import { cartsSweepJob } from '../shop/cart';
import { pricesSweepJob } from '../shop/catalog';
import { communitySweepBallotsJob } from '../shop/community';
import { ordersDeliverJob, paymentsChaseJob } from '../shop/deadlines';
import { parcelsSweepJob } from '../shop/dispatch';
import {
  giftCardMailJob,
  ordersDigestJob,
  ordersMailJob,
  ordersNoticeJob,
} from '../shop/documents';
import { feedsBuildJob, feedsCheckJob, heurekaOrderJob } from '../shop/feeds';
import {
  gatewaysCheckRefundsJob,
  gatewaysPollJob,
  gatewaysRefundJob,
  gatewaysSweepDemoJob,
} from '../shop/gateways';
import {
  categoryPictureJob,
  heurekaReviewsJob,
  importsPicturesJob,
  importsSweepJob,
  importsWorkJob,
  picturesSweepJob,
  writingPicturesJob,
} from '../shop/imports';
import { moveCheckJob } from '../web/move-check/job';
import { journalSweepJob } from '../shop/journal';
import { pointsExpireJob } from '../shop/loyalty';
import { mailReleaseJob, mailSendJob } from '../shop/mail';
import { cartReminderJobs, ecomailJobs, newsletterSweepJob } from '../shop/newsletter';
import { clockRewindJob, jobsWatchJob } from '../shop/operations';
import { invoicesIssueJob, invoicesRatesJob } from '../shop/order-life';
import { parcelsPollJob, parcelsReviewJob } from '../shop/parcels';
import {
  productsBulkJob,
  productsFamiliesJob,
  productsFamilyJob,
  salesCheckJob,
  salesRunJob,
} from '../shop/products';
import { redirectsFlushJob, redirectsSweepJob } from '../shop/redirects';
import { reportsCopyJob } from '../shop/reports';
import { reviewsInviteJob } from '../shop/reviews';
import { searchRebuildJob, searchSweepJob, searchUpgradeJob } from '../shop/search';
import { branchJobs } from '../shop/shipping';
import { type Shop, openShop } from '../shop/shop';
import {
  securitySendLinkJob,
  securitySweepSignUpsJob,
  securitySweepTokensJob,
} from '../shop/sign-in';
import { staffSweepLogJob } from '../shop/staff';
import { supplierFeedsScheduleJob, supplierFeedsWorkJob } from '../shop/supplier-feeds';
import { movesWorkJob } from '../shop/moves';
import { undoJob } from '../shop/undo';
import { watchdogsFireJob, watchdogsSweepJob } from '../shop/watchdog';
import { webhooksSweepJob } from '../shop/webhooks';

/** A job that is not listed here cannot be queued: its name does not compile. */
export const JOBS = [
  allowancesSweepJob,
  formsSweepKeysJob,
  formsSweepFilesJob,
  jobsSweepJob,
  formsSweepNotesJob,
  sessionsSweepJob,
  backupsCopyJob,
  backupsManualJob,
  backupsNightlyJob,
  backupsNoteNumbersJob,
  bankFioJob,
  integrationsSettleJob,
  booksCheckJob,
  booksScheduleJob,
  cartsSweepJob,
  pricesSweepJob,
  communitySweepBallotsJob,
  ordersDeliverJob,
  paymentsChaseJob,
  parcelsSweepJob,
  ordersDigestJob,
  ordersMailJob,
  giftCardMailJob,
  ordersNoticeJob,
  feedsBuildJob,
  feedsCheckJob,
  heurekaOrderJob,
  gatewaysCheckRefundsJob,
  gatewaysPollJob,
  gatewaysRefundJob,
  gatewaysSweepDemoJob,
  categoryPictureJob,
  heurekaReviewsJob,
  moveCheckJob,
  movesWorkJob,
  writingPicturesJob,
  importsPicturesJob,
  importsSweepJob,
  importsWorkJob,
  picturesSweepJob,
  journalSweepJob,
  undoJob,
  supplierFeedsScheduleJob,
  supplierFeedsWorkJob,
  pointsExpireJob,
  mailReleaseJob,
  mailSendJob,
  newsletterSweepJob,
  ...cartReminderJobs,
  ...ecomailJobs,
  clockRewindJob,
  jobsWatchJob,
  invoicesIssueJob,
  invoicesRatesJob,
  eInvoicesSendJob,
  parcelsPollJob,
  parcelsReviewJob,
  productsBulkJob,
  productsFamiliesJob,
  productsFamilyJob,
  salesCheckJob,
  salesRunJob,
  redirectsFlushJob,
  redirectsSweepJob,
  reportsCopyJob,
  reviewsInviteJob,
  searchRebuildJob,
  searchSweepJob,
  searchUpgradeJob,
  ...branchJobs,
  securitySendLinkJob,
  securitySweepSignUpsJob,
  securitySweepTokensJob,
  staffSweepLogJob,
  watchdogsFireJob,
  watchdogsSweepJob,
  webhooksSweepJob,
];

declare module '../platform/jobs/define' {
  interface Registered {
    job: (typeof JOBS)[number];
  }
}

export function jobRunner(platform: Platform): JobRunner<Shop> {
  const handlers = Object.fromEntries(JOBS.map((job) => [job.name, pausedByRestore(job)]));
  return { platform, handlers, openContext: () => openShop(platform) };
}
