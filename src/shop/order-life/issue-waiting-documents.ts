import { defineJob, queueJob } from '../../platform/jobs';
import { issueDrafts, listWaitingDocuments } from '../invoices';
import { lockOrder } from '../orders';
import { type Shop, transact } from '../shop';

/** Issues what lacks nothing any more, oldest first, and mails it: it missed the order's own mails. */
export async function issueWaitingDocuments(shop: Shop): Promise<void> {
  for (const orderId of (await listWaitingDocuments(shop)).readyOrderIds) {
    await transact(shop, async (shop) => {
      await lockOrder(shop, orderId);
      const numbers = await issueDrafts(shop, orderId);
      if (numbers.length === 0) return;
      await queueJob(shop, 'orders.mail', { orderId, kind: 'documents', numbers });
    });
  }
}

export const invoicesIssueJob = defineJob('invoices.issue', issueWaitingDocuments);
