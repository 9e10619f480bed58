import type { Task } from '../../../common/tasks';
import { backupOverdueSince } from '../../backups';
import type { Shop } from '../../shop';

export async function backupTasks(shop: Shop): Promise<Task[]> {
  const deadline = await backupOverdueSince(shop);
  if (deadline === undefined) return [];
  return [{ phrase: { key: 'admin-backups.overdue' }, deadline, path: '/admin/backups' }];
}
