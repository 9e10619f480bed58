import { HOUR } from '../../common/dates';
import { defineJob } from '../../platform/jobs';
import type { Shop } from '../shop';
import { CATEGORY_FEED } from './category-records';
import type { Feed } from './feed';
import { PRODUCT_FEED } from './product-records';
import { CUSTOMER_FEED, INVOICE_FEED, ORDER_FEED, VOUCHER_FEED } from './sales-feeds';
import { readSettled } from './settle-feed';
import { STOCK_FEED } from './stock-records';

const FEEDS: Feed[] = [
  PRODUCT_FEED,
  CATEGORY_FEED,
  STOCK_FEED,
  ORDER_FEED,
  CUSTOMER_FEED,
  INVOICE_FEED,
  VOUCHER_FEED,
];

/** Keeps the pending changes few where nobody reads a list. */
async function settleFeeds(shop: Shop): Promise<void> {
  for (const feed of FEEDS) await readSettled(shop, feed, () => Promise.resolve());
}

export const integrationsSettleJob = defineJob('integrations.settle', settleFeeds, { every: HOUR });
