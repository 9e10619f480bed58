import { type Translate, say } from '../../common/phrases';
import { WEBHOOKS_PATH, hostOf, outcomePhrase } from '../../common/webhooks';
import type { Shop } from '../shop';
import { listWebhooks } from '../webhooks';
import { type Check, type Result, untried, warning } from './check';

/** Any message may set something off at the receiver, so this goes by the last real one. */
async function checkWebhooks(shop: Shop, t: Translate): Promise<Result[]> {
  return (await listWebhooks(shop, { active: true })).map((webhook) => {
    const host = hostOf(webhook);
    if (!webhook.last_failure) return untried('webhook', { host });
    return warning('webhookFails', { host, cause: say(t, outcomePhrase(webhook.last_failure)) });
  });
}

export const WEBHOOK_CHECK: Check = {
  subject: 'webhooks',
  path: WEBHOOKS_PATH,
  run: checkWebhooks,
};
