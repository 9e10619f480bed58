import type { Task } from '../../../common/tasks';
import { findOssWarning } from '../../accounting';
import type { Shop } from '../../shop';

export async function accountingTasks(shop: Shop): Promise<Task[]> {
  const warning = await findOssWarning(shop);
  if (!warning) return [];
  const deadline = warning.isPassed ? shop.clock.now() : null;
  return [{ phrase: warning.phrase, deadline, path: '/admin/accounting' }];
}
