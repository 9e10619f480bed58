/** A token sees and removes only the webhooks that it has made. */
import { z } from 'zod';
import { toIsoTime, toIsoTimeOrNull } from '../../common/dates';
import { requiredText } from '../../common/fields';
import { unique } from '../../common/lists';
import { forbidden, found } from '../../common/refusal';
import {
  EVENT_KINDS,
  EVENT_TYPES,
  type EventType,
  RECORD_SECTIONS,
  WEBHOOKS_PATH,
  hostOf,
} from '../../common/webhooks';
import { saveWebhook } from '../../shop/integrations';
import { type Webhook, deleteWebhooks, listWebhooks } from '../../shop/webhooks';
import { may } from '../admin/core';
import { json } from '../core/reply';
import type { Route } from '../core/route';
import { type Visit, idParam } from '../core/visit';
import { apiChange, apiRead } from '../integrations/calls';
import type { WebhookJson } from './answers';

const section = unique(Object.values(RECORD_SECTIONS));

function webhookJson({ id, url, events, active, failing_since, created_at }: Webhook): WebhookJson {
  const since = toIsoTimeOrNull(failing_since);
  return { id, url, events, active, failing_since: since, created_at: toIsoTime(created_at) };
}

function listOwn({ shop, token }: Visit): Promise<Webhook[]> {
  return listWebhooks(shop, { token_id: found(token).id });
}

function requireScopes(visit: Visit, events: EventType[]): void {
  for (const event of events) {
    const scope = `${RECORD_SECTIONS[EVENT_KINDS[event]]}:read` as const;
    if (!may(visit, scope))
      throw forbidden({ key: 'admin-webhooks.fault.noScope', values: { event, scope } });
  }
}

export const webhookCalls: Route[] = [
  apiRead({
    path: '/api/admin/v1/webhooks',
    section,
    answer: async (visit) => json({ items: (await listOwn(visit)).map(webhookJson), next: null }),
  }),
  apiChange({
    method: 'POST',
    path: '/api/admin/v1/webhooks',
    section,
    runs: 'in-steps',
    schema: z.object({
      url: requiredText(2000),
      events: z.array(z.enum(EVENT_TYPES, 'fields.choice'), 'admin-webhooks.fault.noEvents'),
    }),
    act(visit, { url, events }) {
      requireScopes(visit, events);
      return saveWebhook(visit.shop, { url, events, active: true, tokenId: found(visit.token).id });
    },
    log: (webhook) => ({
      action: 'admin-webhooks.log.saved',
      subject: hostOf(webhook),
      detail: webhook.events.join(' '),
      path: `${WEBHOOKS_PATH}/${webhook.id}`,
    }),
    answer: (_visit, webhook) => json({ ...webhookJson(webhook), secret: webhook.secret }, 201),
  }),
  apiChange({
    method: 'DELETE',
    path: '/api/admin/v1/webhooks/:id',
    section,
    async act(visit) {
      const webhook = found((await listOwn(visit)).find(({ id }) => id === idParam(visit)));
      await deleteWebhooks(visit.shop, { id: webhook.id });
      return webhook;
    },
    log: (webhook) => ({ action: 'admin-webhooks.log.deleted', subject: hostOf(webhook) }),
    answer: (_visit, { id }) => json({ id, deleted: true }),
  }),
];
