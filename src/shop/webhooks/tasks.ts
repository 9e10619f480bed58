import { DAY, MINUTE } from '../../common/dates';
import type { Task } from '../../common/tasks';
import { WEBHOOKS_PATH, hostOf } from '../../common/webhooks';
import type { Shop } from '../shop';
import { countGivenUp } from './log';
import { listWebhooks } from './receivers';

/** A receiver's restart is nobody's task. */
const PATIENCE = 15 * MINUTE;

export async function webhookTasks(shop: Shop): Promise<Task[]> {
  const tasks: Task[] = [];
  for (const webhook of await listWebhooks(shop, { active: true })) {
    const { id, failing_since: since } = webhook;
    const isDown = since !== null && since <= shop.clock.now() - PATIENCE;
    const total = await countGivenUp(shop, id);
    if (!isDown && total === 0) continue;
    const key = `admin-webhooks.task.${isDown ? 'down' : 'givenUp'}`;
    tasks.push({
      phrase: { key, values: { host: hostOf(webhook), total } },
      deadline: isDown ? since + DAY : null,
      path: `${WEBHOOKS_PATH}/${id}/log`,
    });
  }
  return tasks;
}
