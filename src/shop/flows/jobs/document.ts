import type { ShopJobs } from '../../shop';
import { sendOrderMail } from '../order-mails';

export const documentJobs: ShopJobs = {
  'orders.mail': { run: sendOrderMail },
};
