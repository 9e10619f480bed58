import { Command } from 'commander';
import { OperatorError } from '../../common/refusal';
import { EVENT_TYPES, type EventType, WEBHOOKS_PATH, hostOf } from '../../common/webhooks';
import { addOperatorWebhook } from '../../shop/integrations';
import { transact } from '../../shop/shop';
import { logStaffAction } from '../../shop/staff';
import { withShop } from '../platform';

function collectEvent(name: string, events: EventType[] = []): EventType[] {
  const event = EVENT_TYPES.find((type) => type === name);
  if (event) return [...events, event];
  throw new OperatorError(`There is no event "${name}". Choose from ${EVENT_TYPES.join(', ')}.`);
}

const addCommand = new Command('add')
  .description('add a webhook, and print the secret that its messages are signed with')
  .argument('<url>', 'where to post; only here may it be a private address, or plain HTTP')
  .requiredOption(
    '--event <names...>',
    `of ${EVENT_TYPES.join(', ')}; may be repeated`,
    collectEvent,
  )
  .action((url: string, { event: events }: { event: EventType[] }) =>
    withShop(async (shop) => {
      const webhook = await addOperatorWebhook(shop, url, events);
      const entry = {
        action: 'admin-webhooks.log.saved',
        subject: hostOf(webhook),
        path: `${WEBHOOKS_PATH}/${webhook.id}`,
      };
      await transact(shop, (shop) => logStaffAction(shop, null, entry));
      console.log(webhook.secret);
    }),
  );

export const webhookCommand = new Command('webhook')
  .description('manage the webhooks')
  .addCommand(addCommand);
