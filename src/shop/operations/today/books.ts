import { DAY } from '../../../common/dates';
import type { Task } from '../../../common/tasks';
import { countRows } from '../../../platform/database';
import { selectFailingJobs } from '../../../platform/jobs';
import { findBooksCheck } from '../../books';
import type { Shop } from '../../shop';

async function disagreementTasks(shop: Shop): Promise<Task[]> {
  const check = await findBooksCheck(shop);
  if (!check?.disagreements.length) return [];
  const phrase = {
    key: 'admin-books.task.disagree',
    values: { total: check.disagreements.length },
  };
  return [{ phrase, deadline: check.checked_at + DAY, path: '/admin/books' }];
}

/** The only word of it while mail itself fails. Jobs that were given up have their own line. */
async function failingJobTasks(shop: Shop): Promise<Task[]> {
  const total = await countRows(selectFailingJobs(shop).whereNull('failed_at'));
  const phrase = { key: 'admin-books.task.failing', values: { total } };
  return total > 0 ? [{ phrase, deadline: shop.clock.now(), path: '/admin/jobs' }] : [];
}

export async function booksTasks(shop: Shop): Promise<Task[]> {
  return [...(await disagreementTasks(shop)), ...(await failingJobTasks(shop))];
}
