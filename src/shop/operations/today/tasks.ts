import type { Task } from '../../../common/tasks';
import { eInvoiceTasks } from '../../accounting';
import { lowStockTasks } from '../../stock';
import { afterSalesTasks } from '../../claims';
import { dispatchTasks } from '../../dispatch';
import { closedPointTasks } from '../../orders';
import { sellerTasks } from '../../sellers';
import type { Shop } from '../../shop';
import { supplierFeedTasks } from '../../supplier-feeds';
import { webhookTasks } from '../../webhooks';
import { bankTasks } from './bank';
import { accountingTasks } from './accounting';
import { backupTasks } from './backup';
import { booksTasks } from './books';
import {
  failedJobs,
  unreadMessages,
  overdueInvoices,
  parcelsToSend,
  paymentProblems,
  pendingReviews,
  refundsDue,
  roleRequests,
  waitingDocuments,
} from './sources';

export type TaskSource = (shop: Shop) => Promise<Task[]>;

/** A feature that has work for the staff adds its source here. */
const SOURCES: TaskSource[] = [
  parcelsToSend,
  dispatchTasks,
  closedPointTasks,
  paymentProblems,
  overdueInvoices,
  refundsDue,
  afterSalesTasks,
  failedJobs,
  webhookTasks,
  waitingDocuments,
  eInvoiceTasks,
  unreadMessages,
  lowStockTasks,
  supplierFeedTasks,
  pendingReviews,
  roleRequests,
  sellerTasks,
  bankTasks,
  accountingTasks,
  backupTasks,
  booksTasks,
];

/** The most urgent first; what has no deadline comes last. */
export async function listTasks(shop: Shop): Promise<Task[]> {
  const tasks = await Promise.all(SOURCES.map((source) => source(shop)));
  const timeOf = (task: Task): number => task.deadline ?? Number.MAX_SAFE_INTEGER;
  return tasks.flat().sort((one, other) => timeOf(one) - timeOf(other));
}
