import { randomBytes } from 'node:crypto';
import { isIP } from 'node:net';
import { type ListQuery, type Paged, unique } from '../../common/lists';
import { conflict, found, invalidFields } from '../../common/refusal';
import { EVENT_KINDS, EVENT_TYPES, type EventType, type RecordKind } from '../../common/webhooks';
import { countRows, insertRow } from '../../platform/database';
import { readListPage } from '../../platform/database/listing';
import { isPublicAddress } from '../../providers/public-web';
import { type Shop, markChanged, remember, transact } from '../shop';
import type { Webhook, WebhookRow } from './types';

const MOST_WEBHOOKS = 30;
const LOCAL_NAME = /^[^.]*\.?$|\.(localhost|local|internal|lan|home\.arpa)\.?$/;

export const HEALTHY = {
  failures: 0,
  last_failure: '',
  failing_since: null,
  rests_until: null,
} as const;

export interface WebhookDraft {
  url: string;
  events: EventType[];
  active: boolean;
  tokenId?: number;
  mayBePrivate?: boolean;
}

function toWebhook(row: WebhookRow): Webhook {
  return { ...row, events: row.events.split(' ') as EventType[] };
}

/** Told without a query, since each change of a webhook raises this version. */
export function hasHadWebhooks({ versions }: Shop): boolean {
  return Boolean(versions.webhooks);
}

export async function listWebhooks(
  shop: Shop,
  where: Partial<WebhookRow> = {},
): Promise<Webhook[]> {
  if (!hasHadWebhooks(shop)) return [];
  return (await shop.db('webhooks').where(where).orderBy('id').select()).map(toWebhook);
}

/** Those that are switched on, from memory. */
export function listListeners(shop: Shop): Promise<Pick<Webhook, 'id' | 'events'>[]> {
  return remember(shop, 'webhooks', ['webhooks'], () => listWebhooks(shop, { active: true }));
}

export async function findWebhook({ db }: Shop, id: number): Promise<Webhook | undefined> {
  const row = await db('webhooks').where({ id }).first();
  return row && toWebhook(row);
}

export async function pageWebhooks({ db }: Shop, list: ListQuery): Promise<Paged<Webhook>> {
  const rules = { sorts: {}, order: 'id desc', search: ['url', 'events'] };
  const page = await readListPage<WebhookRow>(db('webhooks').select(), list, rules);
  return { ...page, items: page.items.map(toWebhook) };
}

/** What shows without a lookup. Where a name leads is checked with each message. */
export function addressFault(address: string, mayBePrivate: boolean): string | undefined {
  const url = URL.parse(address);
  if (!url || !['http:', 'https:'].includes(url.protocol)) return 'admin-webhooks.fault.notWeb';
  if (mayBePrivate) return undefined;
  const host = url.hostname.replace(/^\[|\]$/g, '');
  const isPublic = isIP(host) ? isPublicAddress(host) : !LOCAL_NAME.test(host);
  if (!isPublic) return 'admin-webhooks.fault.notPublic';
  return url.protocol === 'https:' ? undefined : 'admin-webhooks.fault.notSecure';
}

async function insertWebhook(shop: Shop, url: string, tokenId?: number): Promise<number> {
  const { db, clock } = shop;
  if ((await countRows(db('webhooks'))) >= MOST_WEBHOOKS) {
    const values = { most: MOST_WEBHOOKS };
    throw conflict('too_many_webhooks', { key: 'admin-webhooks.fault.tooMany', values });
  }
  const secret = `whsec_${randomBytes(32).toString('base64')}`;
  const row = { url, events: '', secret, token_id: tokenId ?? null, created_at: clock.now() };
  return insertRow(db, 'webhooks', row);
}

/** The API's lists from which its `updated` and `deleted` events come. */
export function followedKinds({
  events,
  active,
}: Pick<Webhook, 'events' | 'active'>): RecordKind[] {
  const ofLists = active ? events.filter((type) => /\.(updated|deleted)$/.test(type)) : [];
  return unique(ofLists.map((type) => EVENT_KINDS[type]));
}

export function storeWebhook(shop: Shop, draft: WebhookDraft, storedId?: number): Promise<Webhook> {
  const { url, active } = draft;
  const events = EVENT_TYPES.filter((type) => draft.events.includes(type)).join(' ');
  return transact(shop, async (shop) => {
    const { db } = shop;
    const stored = storedId === undefined ? undefined : found(await findWebhook(shop, storedId));
    const isMoved = stored?.url !== url;
    const may_be_private = isMoved ? Boolean(draft.mayBePrivate) : Boolean(stored?.may_be_private);
    const fault = addressFault(url, may_be_private);
    if (fault) throw invalidFields({ url: fault });
    if (!events) throw invalidFields({ events: 'admin-webhooks.fault.noEvents' });

    const id = stored?.id ?? (await insertWebhook(shop, url, draft.tokenId));
    const columns = { url, events, active, may_be_private, ...(isMoved && HEALTHY) };
    await db('webhooks').where({ id }).update(columns);
    await db('webhook_positions')
      .where({ webhook_id: id })
      .whereNotIn('kind', followedKinds(draft))
      .delete();
    await markChanged(shop, 'webhooks');
    return found(await findWebhook(shop, id));
  });
}

/** With their queues and their logs. */
export function deleteWebhooks(
  shop: Shop,
  where: { id: number } | { token_id: number },
): Promise<void> {
  return transact(shop, async (shop) => {
    if (await shop.db('webhooks').where(where).delete()) await markChanged(shop, 'webhooks');
  });
}
