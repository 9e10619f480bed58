import type { Task } from '../../common/tasks';
import type { Shop } from '../shop';

export async function backupTasks(_shop: Shop): Promise<Task[]> {
  return [];
}
