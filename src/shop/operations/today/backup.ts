import { DAY, type Instant } from '../../../common/dates';
import type { Task } from '../../../common/tasks';
import {
  backupOverdueSince,
  findRestored,
  lastProvenBackup,
  readOffsiteStatus,
} from '../../backups';
import type { Shop } from '../../shop';

function taskOf(key: string, deadline: Instant | null): Task {
  return { phrase: { key: `admin-backups.${key}` }, deadline, path: '/admin/backups' };
}

async function offsiteTasks(shop: Shop): Promise<Task[]> {
  const { active, draft, isLeftToOwner } = await readOffsiteStatus(shop);
  const tasks: Task[] = [];
  if (active?.failingSince) tasks.push(taskOf('tasks.failing', active.failingSince + DAY));
  if (draft) tasks.push(taskOf('tasks.draft', draft.since + DAY));
  const isUndecided = !active && !draft && !isLeftToOwner;
  if (isUndecided && (await lastProvenBackup(shop))) tasks.push(taskOf('tasks.none', null));
  return tasks;
}

export async function backupTasks(shop: Shop): Promise<Task[]> {
  const tasks = await offsiteTasks(shop);
  const overdueSince = await backupOverdueSince(shop);
  if (overdueSince !== undefined) tasks.push(taskOf('overdue', overdueSince));
  if (await findRestored(shop)) tasks.push(taskOf('tasks.restored', shop.clock.now()));
  return tasks;
}
