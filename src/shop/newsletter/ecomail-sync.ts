/** The shop tells Ecomail of each change as it happens, and compares both lists every hour. */
import { setImmediate as yieldToRequests } from 'node:timers/promises';
import { HOUR } from '../../common/dates';
import { email as emailField } from '../../common/fields';
import { indexBy } from '../../common/lists';
import { walkKeys } from '../../platform/database/batches';
import { defineJob } from '../../platform/jobs';
import {
  type EcomailAccess,
  type EcomailContact,
  addManyAtEcomail,
  eraseAtEcomail,
  readEcomailContacts,
  subscribeAtEcomail,
  unsubscribeAtEcomail,
} from '../../providers/ecomail';
import { mainLanguage } from '../settings';
import type { Shop } from '../shop';
import { ecomailAccessOf } from './ecomail-access';
import { type ImportedSubscriber, importSubscribers } from './import-subscribers';
import { findSubscriber, isFirstHand, knownAmong, unsubscribe } from './subscriptions';
import type { Subscriber } from './types';

const SOURCE = 'ecomail';
const BATCH = 500;

const emailsOf = (people: { email: string }[]): string[] => people.map(({ email }) => email);

async function markListed({ db }: Shop, { list }: EcomailAccess, emails: string[]): Promise<void> {
  await db('subscribers')
    .whereIn('email', emails)
    .where({ is_subscribed: true })
    .whereNot({ ecomail_list: list })
    .update({ ecomail_list: list });
}

async function tellEcomail(shop: Shop, { id }: { id: number }): Promise<void> {
  const access = ecomailAccessOf(shop);
  const subscriber = await findSubscriber(shop, { id });
  if (!access || !subscriber) return;
  if (!subscriber.is_subscribed) return unsubscribeAtEcomail(access, subscriber.email);
  await subscribeAtEcomail(access, subscriber.email);
  await markListed(shop, access, [subscriber.email]);
}

async function forgetAtEcomail(shop: Shop, { email }: { email: string }): Promise<void> {
  const access = ecomailAccessOf(shop);
  if (access && !(await findSubscriber(shop, { email }))) await eraseAtEcomail(access, email);
}

async function rowsOf({ db }: Shop, contacts: EcomailContact[]): Promise<Map<string, Subscriber>> {
  const rows = await db('subscribers').whereIn('email', emailsOf(contacts)).select();
  return indexBy(rows, (row) => row.email);
}

/** Nothing outweighs an unsubscription but the person's own, later consent. */
function hasReturned(row: Subscriber | undefined, { unsubscribedAt }: EcomailContact): boolean {
  if (!row?.is_subscribed || !isFirstHand(row.source)) return false;
  return row.changed_at > (unsubscribedAt ?? Infinity);
}

/** Gives those who have subscribed in the shop again. */
async function takeLeavers(shop: Shop, contacts: EcomailContact[]): Promise<string[]> {
  const rows = await rowsOf(shop, contacts);
  const known = await knownAmong(shop, emailsOf(contacts));
  const returned: string[] = [];
  for (const contact of contacts) {
    const row = rows.get(contact.email);
    if (hasReturned(row, contact)) returned.push(contact.email);
    else if (row?.is_subscribed || !known.has(contact.email)) {
      await unsubscribe(shop, contact.email, SOURCE);
      await yieldToRequests();
    }
  }
  return returned;
}

/** Gives those who have left in the shop, and whom Ecomail would still write to. */
async function takeMembers(
  shop: Shop,
  access: EcomailAccess,
  page: EcomailContact[],
): Promise<string[]> {
  const address = emailField();
  const contacts = page.filter(({ email }) => address.safeParse(email).success);
  const people = contacts.map(({ email, country, subscribedAt }): ImportedSubscriber => ({
    email,
    language: country === 'CZ' ? 'cs' : mainLanguage(shop.settings),
    consentedAt: subscribedAt,
    source: SOURCE,
  }));
  await importSubscribers(shop, people);
  await markListed(shop, access, emailsOf(contacts));
  const rows = await rowsOf(shop, contacts);
  return emailsOf(contacts).filter((email) => !rows.get(email)?.is_subscribed);
}

/** Each goes once, so a contact that the owner deletes at Ecomail stays deleted. */
async function sendUnlisted(shop: Shop, access: EcomailAccess): Promise<void> {
  for await (const range of walkKeys(shop.db, 'subscribers', 'id', BATCH)) {
    const emails = await shop
      .db('subscribers')
      .whereBetween('id', range)
      .where({ is_subscribed: true })
      .whereNot({ ecomail_list: access.list })
      .pluck('email');
    if (emails.length === 0) continue;
    await addManyAtEcomail(access, emails);
    await markListed(shop, access, emails);
  }
}

/** Ecomail's lists are changed only once they are read, since a change shifts their pages. */
async function syncEcomail(shop: Shop): Promise<void> {
  const access = ecomailAccessOf(shop);
  if (!access) return;
  const differing: string[] = [];
  for (const status of ['unsubscribed', 'complained'] as const) {
    for await (const page of readEcomailContacts(access, status)) {
      differing.push(...(await takeLeavers(shop, page)));
    }
  }
  const returned = new Set(differing);
  for await (const page of readEcomailContacts(access, 'subscribed')) {
    differing.push(...(await takeMembers(shop, access, page)));
  }
  for (const email of differing) {
    // Read anew, since the person may have changed their mind meanwhile.
    const isSubscribed = (await findSubscriber(shop, { email }))?.is_subscribed;
    if (!isSubscribed) await unsubscribeAtEcomail(access, email);
    else await subscribeAtEcomail(access, email, { isReturning: returned.has(email) });
  }
  await sendUnlisted(shop, access);
}

export const ecomailJobs = [
  defineJob('ecomail.tell', tellEcomail, { outward: true }),
  defineJob('ecomail.forget', forgetAtEcomail, { outward: true }),
  defineJob('ecomail.sync', syncEcomail, { every: HOUR, outward: true }),
] as const;
