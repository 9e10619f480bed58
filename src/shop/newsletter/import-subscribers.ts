import { setImmediate as yieldToRequests } from 'node:timers/promises';
import { chunk } from '../../common/lists';
import { sha256 } from '../../platform/tokens';
import { recordRows } from '../journal';
import { type Shop, transact } from '../shop';
import { announceState, knownAmong, subscribe } from './subscriptions';
import type { Consent } from './types';

const BATCH = 50;

export type ImportedSubscriber = Pick<Consent, 'email' | 'language' | 'source' | 'consentedAt'>;

function importBatch(shop: Shop, people: ImportedSubscriber[]): Promise<number> {
  return transact(shop, async (shop) => {
    const known = await knownAmong(
      shop,
      people.map(({ email }) => email),
    );
    const made = async (added: string[]): Promise<number[]> =>
      shop.db('subscribers').whereIn('email', added).pluck('id');
    const added = await recordRows<string[]>(
      shop,
      'subscriber',
      { ids: [], made },
      async (shop) => {
        const emails: string[] = [];
        for (const person of people.filter(({ email }) => !known.has(email))) {
          if (await subscribe(shop, person)) emails.push(person.email);
        }
        return emails;
      },
    );
    return added.length;
  });
}

/**
 * Takes over consents that were given elsewhere, sends no mail, and says how many were new.
 * An address that the shop knows stays as it is, so nobody who has unsubscribed comes back.
 */
export async function importSubscribers(shop: Shop, people: ImportedSubscriber[]): Promise<number> {
  const tidied = people.map((each) => ({ ...each, email: each.email.trim().toLowerCase() }));
  let added = 0;
  for (const batch of chunk(tidied, BATCH)) {
    added += await importBatch(shop, batch);
    await yieldToRequests();
  }
  return added;
}

/** For the undo of an import. Their proof goes too, or the next import would pass them over. */
export async function forgetImportedSubscribers(shop: Shop, ids: number[]): Promise<void> {
  const { db, clock } = shop;
  const people = await db('subscribers').whereIn('id', ids).select('email', 'language');
  const left = { is_subscribed: false, source: 'undo', changed_at: clock.now() };
  for (const person of people) await announceState(shop, { ...person, ...left });
  const emails = people.map(({ email }) => email);
  await db('consent_records').whereIn('email_hash', emails.map(sha256)).delete();
  await db('subscribers').whereIn('id', ids).delete();
}
