import { setImmediate as yieldToRequests } from 'node:timers/promises';
import { chunk } from '../../common/lists';
import { type Shop, transact } from '../shop';
import { knownAmong, subscribe } from './subscriptions';
import type { Consent } from './types';

const BATCH = 50;

export type ImportedSubscriber = Pick<Consent, 'email' | 'language' | 'source' | 'consentedAt'>;

function importBatch(shop: Shop, people: ImportedSubscriber[]): Promise<number> {
  return transact(shop, async (shop) => {
    const known = await knownAmong(
      shop,
      people.map(({ email }) => email),
    );
    let added = 0;
    for (const person of people.filter(({ email }) => !known.has(email))) {
      if (await subscribe(shop, person)) added += 1;
    }
    return added;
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
