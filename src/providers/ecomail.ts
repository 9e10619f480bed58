/** One list of contacts at Ecomail. */
import { z } from 'zod';
import type { Instant } from '../common/dates';
import { type ServiceAnswer, ServiceFailure, below, parseJsonAnswer, requestService } from './http';

export interface EcomailAccess {
  url: string;
  key: string;
  list: string;
}

export interface EcomailContact {
  email: string;
  country?: string;
  subscribedAt?: Instant;
  unsubscribedAt?: Instant;
}

const SERVICE = 'Ecomail';
const PAGE_SIZE = 500;

const moment = z
  .string()
  .nullish()
  .transform((text) => Date.parse(text ?? '') || undefined);

const CONTACTS = z.object({
  per_page: z.coerce.number().positive(),
  data: z.array(
    z.object({
      email: z.string().trim().toLowerCase(),
      subscribed_at: moment,
      unsubscribed_at: moment,
      subscriber: z.object({ country: z.string().nullish() }).nullish(),
    }),
  ),
});

async function call(
  { url, key }: EcomailAccess,
  request: { method: string; path: string; body?: object; alsoFine?: number[] },
): Promise<ServiceAnswer> {
  const { method, path, body, alsoFine = [] } = request;
  const answer = await requestService(SERVICE, below(url, path), {
    method,
    headers: { key, 'Content-Type': 'application/json', Accept: 'application/json' },
    body: body && JSON.stringify(body),
    // A redirect would carry the key to another address.
    redirect: 'manual',
  });
  if (answer.status < 300 || alsoFine.includes(answer.status)) return answer;
  throw new ServiceFailure(SERVICE, `HTTP ${answer.status}`);
}

export async function tryEcomailList(access: EcomailAccess): Promise<'ok' | 'key' | 'list'> {
  const path = `lists/${access.list}`;
  const { status } = await call(access, { method: 'GET', path, alsoFine: [401, 403, 404] });
  if (status === 404) return 'list';
  return status < 300 ? 'ok' : 'key';
}

/** Page by page. */
export async function* readEcomailContacts(
  access: EcomailAccess,
  status: 'subscribed' | 'unsubscribed' | 'complained',
): AsyncGenerator<EcomailContact[]> {
  for (let page = 1; ; page++) {
    const path = `lists/${access.list}/subscribers?status=${status}&per_page=${PAGE_SIZE}&page=${page}`;
    const answer = await call(access, { method: 'GET', path });
    const contacts = CONTACTS.safeParse(parseJsonAnswer(SERVICE, answer)).data;
    if (!contacts) {
      throw new ServiceFailure(SERVICE, `HTTP ${answer.status} with an unreadable answer`);
    }
    yield contacts.data.map((row) => ({
      email: row.email,
      country: row.subscriber?.country ?? undefined,
      subscribedAt: row.subscribed_at,
      unsubscribedAt: row.unsubscribed_at,
    }));
    if (contacts.data.length < contacts.per_page) return;
  }
}

/** Only `isReturning` undoes an unsubscription there. An address that it refuses stays out. */
export async function subscribeAtEcomail(
  access: EcomailAccess,
  email: string,
  { isReturning = false } = {},
): Promise<void> {
  const body = {
    subscriber_data: { email },
    resubscribe: isReturning,
    update_existing: isReturning,
    skip_confirmation: true,
    trigger_autoresponders: true,
  };
  const path = `lists/${access.list}/subscribe`;
  await call(access, { method: 'POST', path, body, alsoFine: [422] });
}

/** For consents of the past, so no welcome mail is started. At most 3,000 addresses. */
export async function addManyAtEcomail(access: EcomailAccess, emails: string[]): Promise<void> {
  const body = {
    subscriber_data: emails.map((email) => ({ email })),
    resubscribe: false,
    update_existing: false,
    trigger_autoresponders: false,
  };
  await call(access, { method: 'POST', path: `lists/${access.list}/subscribe-bulk`, body });
}

export async function unsubscribeAtEcomail(access: EcomailAccess, email: string): Promise<void> {
  const path = `lists/${access.list}/unsubscribe`;
  await call(access, { method: 'DELETE', path, body: { email }, alsoFine: [404] });
}

/** From every list of the account. */
export async function eraseAtEcomail(access: EcomailAccess, email: string): Promise<void> {
  const path = `subscribers/${encodeURIComponent(email)}/delete`;
  await call(access, { method: 'DELETE', path, alsoFine: [404] });
}
