import { DAY, HOUR, type Instant } from '../../../common/dates';
import type { Task } from '../../../common/tasks';
import { listFeeds } from '../../bank';
import type { Shop } from '../../shop';

const PATH = '/admin/bank';
const WAITING_TIME = 2 * DAY;

/** A short outage of the bank mends itself. */
const PATIENCE = 3 * HOUR;

async function waitingLines({ db }: Shop): Promise<Task[]> {
  const { total, oldest } = (await db('bank_lines')
    .where({ state: 'waiting' })
    .count({ total: '*' })
    .min({ oldest: 'created_at' })
    .first()) as { total: number; oldest: Instant };
  const phrase = { key: 'admin-bank.task.waiting', values: { total } };
  return total > 0 ? [{ phrase, deadline: oldest + WAITING_TIME, path: PATH }] : [];
}

async function failingFeeds(shop: Shop): Promise<Task[]> {
  const now = shop.clock.now();
  const failing = (await listFeeds(shop)).find(
    ({ trouble, read_at }) => trouble && now - (read_at ?? 0) > PATIENCE,
  );
  if (!failing) return [];
  const deadline = (failing.read_at ?? now) + DAY;
  return [{ phrase: { key: 'admin-bank.task.fio' }, deadline, path: PATH }];
}

export async function bankTasks(shop: Shop): Promise<Task[]> {
  return [...(await waitingLines(shop)), ...(await failingFeeds(shop))];
}
