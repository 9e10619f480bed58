import type { ShopJobs } from '../shop';
import { issueWaitingDocuments } from '../order-life';
import { sendOrderMail } from './order-mails/send';

export const documentJobs: ShopJobs = {
  'orders.mail': { run: sendOrderMail },
  'invoices.issue': { run: issueWaitingDocuments },
};
