import { z } from 'zod';
import { DeliveryPage, WebhookLog } from '../../../../views/admin/webhooks/WebhookLog';
import { WebhookForm, WebhookList } from '../../../../views/admin/webhooks/WebhookPages';
import { checkbox, listOf, requiredText } from '../../../common/fields';
import { type FormState, blankForm } from '../../../common/forms';
import { say } from '../../../common/phrases';
import { found } from '../../../common/refusal';
import {
  EVENT_TYPES,
  WEBHOOKS_PATH,
  hostOf,
  isAccepted,
  outcomePhrase,
} from '../../../common/webhooks';
import { saveWebhook, sendTestEvent } from '../../../shop/integrations';
import type { StaffAction } from '../../../shop/staff';
import {
  type Webhook,
  countGivenUp,
  deleteWebhooks,
  discardGivenUp,
  findDelivery,
  findWebhook,
  pageDeliveries,
  pageWebhooks,
  resend,
} from '../../../shop/webhooks';
import { type Notice, type Reply, redirect } from '../../core/reply';
import { type Route, get } from '../../core/route';
import { type Visit, idParam } from '../../core/visit';
import {
  ADMIN,
  DELETED,
  SAVED,
  adminForm,
  adminPage,
  deleteRoutes,
  editedId,
  listQueryOf,
} from '../core';

const TEXTS = 'admin-webhooks';
const WEBHOOK = `${WEBHOOKS_PATH}/:id`;
const QUEUED: Notice = { phrase: `${TEXTS}.queued` };

const logOf = ({ id }: Webhook): string => `${WEBHOOKS_PATH}/${id}/log`;

async function webhookOf(visit: Visit): Promise<Webhook> {
  return found(await findWebhook(visit.shop, idParam(visit)));
}

function entry(action: string, webhook: Webhook): StaffAction {
  return { action: `${TEXTS}.log.${action}`, subject: hostOf(webhook), path: logOf(webhook) };
}

async function showForm(visit: Visit, refused?: FormState): Promise<Reply> {
  const webhook = editedId(visit) === undefined ? undefined : await webhookOf(visit);
  const { id, url = '', events = [], active = true, secret } = webhook ?? {};
  const title = webhook ? hostOf(webhook) : visit.t(`${TEXTS}.new`);
  const state = refused ?? blankForm({ url, events, active });
  return adminPage(visit, WebhookForm, { id, title, state, secret }, title);
}

async function showLog(visit: Visit): Promise<Reply> {
  const webhook = await webhookOf(visit);
  const query = listQueryOf(visit);
  const list = await pageDeliveries(visit.shop, webhook.id, query);
  const givenUp = await countGivenUp(visit.shop, webhook.id);
  return adminPage(visit, WebhookLog, { webhook, query, list, givenUp }, hostOf(webhook));
}

/** A button of the log's pages. */
function logAction(
  path: string,
  action: string,
  act: (visit: Visit, webhookId: number) => Promise<number>,
  notice: Notice,
): Route[] {
  return adminForm({
    path: `${WEBHOOK}/${path}`,
    schema: z.object({}),
    async act(visit) {
      const webhook = await webhookOf(visit);
      return { webhook, total: await act(visit, webhook.id) };
    },
    log: ({ webhook, total }) => (total > 0 ? entry(action, webhook) : undefined),
    done: (visit, { webhook, total }) =>
      redirect(visit.href(logOf(webhook)), total > 0 ? notice : undefined),
  });
}

export const adminWebhooksRoutes: Route[] = [
  get(WEBHOOKS_PATH, ADMIN, async (visit) => {
    const query = listQueryOf(visit);
    const list = await pageWebhooks(visit.shop, query);
    const props = { texts: TEXTS, path: WEBHOOKS_PATH, query, list, now: visit.shop.clock.now() };
    return adminPage(visit, WebhookList, props, visit.t(`${TEXTS}.title`));
  }),
  get(WEBHOOK, ADMIN, (visit) => showForm(visit)),
  get(`${WEBHOOK}/log`, ADMIN, showLog),
  get(`${WEBHOOK}/log/:line`, ADMIN, async (visit) => {
    const delivery = found(await findDelivery(visit.shop, idParam(visit), idParam(visit, 'line')));
    return adminPage(visit, DeliveryPage, { delivery }, delivery.type);
  }),
  ...adminForm({
    path: WEBHOOK,
    runs: 'in-steps',
    schema: z.object({
      url: requiredText(2000),
      events: listOf(z.enum(EVENT_TYPES, 'fields.choice')),
      active: checkbox(),
    }),
    act: (visit, draft) => saveWebhook(visit.shop, draft, editedId(visit)),
    log: (webhook) => ({ ...entry('saved', webhook), detail: webhook.events.join(' ') }),
    done: (visit, { id }) => redirect(visit.href(`${WEBHOOKS_PATH}/${id}`), SAVED),
    refused: showForm,
  }),
  ...adminForm({
    path: `${WEBHOOK}/test`,
    runs: 'in-steps',
    schema: z.object({}),
    async act(visit) {
      const webhook = await webhookOf(visit);
      return { webhook, outcome: await sendTestEvent(visit.shop, webhook) };
    },
    log: ({ webhook }) => entry('tested', webhook),
    done(visit, { webhook, outcome }) {
      const values = { cause: say(visit.t, outcomePhrase(outcome)) };
      const notice: Notice = isAccepted(outcome)
        ? { phrase: `${TEXTS}.testPassed` }
        : { phrase: { key: `${TEXTS}.testFailed`, values }, tone: 'danger' };
      return redirect(visit.href(logOf(webhook)), notice);
    },
  }),
  ...logAction(
    'log/:line/resend',
    'resent',
    (visit, id) => resend(visit.shop, id, idParam(visit, 'line')),
    QUEUED,
  ),
  ...logAction('resend', 'resent', ({ shop }, id) => resend(shop, id), QUEUED),
  ...logAction('discard', 'discarded', ({ shop }, id) => discardGivenUp(shop, id), DELETED),
  ...deleteRoutes(WEBHOOKS_PATH, `${TEXTS}.log.deleted`, async (visit, id) => {
    const webhook = await webhookOf(visit);
    await deleteWebhooks(visit.shop, { id });
    return hostOf(webhook);
  }),
];
