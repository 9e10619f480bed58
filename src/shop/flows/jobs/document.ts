import type { ShopJobs } from '../../shop';
import { issueWaitingDocuments } from '../issue-waiting-documents';
import { sendOrderMail } from '../order-mails';

export const documentJobs: ShopJobs = {
  'orders.mail': { run: sendOrderMail },
  'invoices.issue': { run: issueWaitingDocuments },
};
