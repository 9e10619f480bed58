import { z } from 'zod';
import { LANGUAGES } from '../../common/markets';
import {
  EVENT_KINDS,
  EVENT_TYPES,
  type EventType,
  type RecordKind,
  TEST_EVENT,
} from '../../common/webhooks';
import type { CallDescriptions } from '../api/description';
import { flag, moment, named, text, whole } from '../api/shapes';
import { PRODUCT, STOCK_LEVEL } from '../integrations/catalog-answers';
import { API_CUSTOMER } from '../integrations/customer-answers';
import { API_INVOICE } from '../integrations/invoice-answers';
import { API_ORDER } from '../integrations/order-answers';

const WEBHOOK = named('ApiWebhook', {
  id: whole,
  url: text,
  events: z.array(z.enum(EVENT_TYPES)),
  active: flag,
  failing_since: moment.nullable(),
  created_at: moment,
});

export type WebhookJson = z.infer<typeof WEBHOOK>;

export const WEBHOOK_CALLS = {
  'GET /api/admin/v1/webhooks': {
    summary: 'The webhooks that this token has made',
    answer: z.object({ items: z.array(WEBHOOK), next: text.nullable() }),
  },
  'POST /api/admin/v1/webhooks': {
    summary: 'Add a webhook at a public HTTPS address, for records that the token may read',
    statuses: { 201: 'Added. It ends when the token is revoked' },
    answer: z.object({ ...WEBHOOK.shape, secret: text }),
  },
  'DELETE /api/admin/v1/webhooks/:id': {
    summary: 'Remove a webhook that this token has made',
    answer: z.object({ id: whole, deleted: z.literal(true) }),
  },
} satisfies CallDescriptions;

const RECORDS: Record<RecordKind, z.ZodType> = {
  order: API_ORDER,
  invoice: API_INVOICE,
  product: PRODUCT,
  stock: STOCK_LEVEL,
  customer: API_CUSTOMER,
  subscriber: named('ApiSubscriber', {
    email: text,
    language: z.enum(LANGUAGES),
    is_subscribed: flag,
    source: text.describe('Where it came about, such as `checkout`, `import` or `erasure`'),
    changed_at: moment,
  }),
};

const GONE = { deleted: z.literal(true), updated_at: moment };

const DELETED: Partial<Record<EventType, z.ZodType>> = {
  'product.deleted': z.object({ code: text, ...GONE }),
  'customer.deleted': z.object({ id: whole, ...GONE }),
};

function messageOf(type: string, data: z.ZodType): [string, z.ZodType] {
  const timestamp = moment.describe('When it happened. `data` is as of the sending');
  return [type, z.object({ type: z.literal(type), timestamp, data })];
}

/** The body of each event. */
export const MESSAGES = new Map([
  ...EVENT_TYPES.map((type) => messageOf(type, DELETED[type] ?? RECORDS[EVENT_KINDS[type]])),
  messageOf(TEST_EVENT, z.object({})),
]);
