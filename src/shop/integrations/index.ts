export { CATEGORY_FEED, CATEGORY_TEXTS, fieldIn } from './category-records';
export type { Feed, Selection, Stamped } from './feed';
export { integrationsSettleJob } from './feeds';
export { PRODUCT_FEED, PURCHASING, type ProductRecord, withoutPurchasing } from './product-records';
export { readFeed, readRecord } from './read-feed';
export {
  CUSTOMER_FEED,
  INVOICE_FEED,
  ORDER_FEED,
  VOUCHER_FEED,
  selectCustomers,
  selectInvoices,
  selectOrders,
  selectVouchers,
} from './sales-feeds';
export { STOCK_FEED } from './stock-records';
export { type ApiToken, addToken, listTokens, recogniseToken, revokeToken } from './tokens';
export { sendTestEvent, serveWebhook, startWebhookSender } from './send-webhooks';
export { addOperatorWebhook, saveWebhook } from './webhook-changes';
