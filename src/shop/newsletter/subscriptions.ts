/** Every subscription begins in `subscribe` and ends in `unsubscribe`. */
import { DAY, toIsoTime } from '../../common/dates';
import { DEFAULT_LANGUAGE, type Language } from '../../common/markets';
import { NEWSLETTER_PATHS } from '../../common/newsletter';
import { queueJob } from '../../platform/jobs';
import { randomToken, sha256 } from '../../platform/tokens';
import { translator } from '../../platform/translations';
import { publicUrl } from '../mail';
import { type Shop, transact } from '../shop';
import { announceInstead } from '../webhooks';
import { ecomailAccessOf } from './ecomail-access';
import type { Consent, ConsentRecord, Subscriber } from './types';

/** Four years from the withdrawal: § 116 of the Slovak act 452/2021. */
const PROOF_LIFE = (4 * 365 + 1) * DAY;

/** The person said so in this shop, and no file or service speaks for them. */
export function isFirstHand(source: string): boolean {
  return ['box', 'checkout', 'account'].includes(source);
}

/** The sentence that every form shows, and that the proof keeps. */
export function consentText({ settings }: Shop, language: Language): string {
  return translator(language)('newsletter.consent', { shop: settings['shop.name'] });
}

export function findSubscriber(
  { db }: Shop,
  by: { id: number } | { email: string } | { token: string },
): Promise<Subscriber | undefined> {
  return db('subscribers').where(by).first();
}

export function unsubscribeUrlOf(shop: Shop, { language, token }: Subscriber): string {
  return publicUrl(shop, language, `${NEWSLETTER_PATHS.subscription}/${token}`);
}

/** The proof is filed under a digest, so that it can outlive an erasure and name nobody. */
export function listConsentRecords({ db }: Shop, email: string): Promise<ConsentRecord[]> {
  return db('consent_records')
    .where({ email_hash: sha256(email) })
    .orderBy('id')
    .select('is_given', 'source', 'text', 'asked_at', 'created_at');
}

/** Those of the addresses that have ever subscribed or unsubscribed, the erased among them. */
export async function knownAmong({ db }: Shop, emails: string[]): Promise<Set<string>> {
  const listed = await db('subscribers').whereIn('email', emails).pluck('email');
  const recorded = new Set(
    await db('consent_records').whereIn('email_hash', emails.map(sha256)).pluck('email_hash'),
  );
  return new Set([...listed, ...emails.filter((email) => recorded.has(sha256(email)))]);
}

type State = Pick<Subscriber, 'email' | 'language' | 'is_subscribed' | 'source' | 'changed_at'>;

export function announceState(shop: Shop, state: State): Promise<void> {
  const { email, language, is_subscribed, source, changed_at } = state;
  return announceInstead(shop, {
    type: is_subscribed ? 'subscriber.subscribed' : 'subscriber.unsubscribed',
    key: email,
    data: { email, language, is_subscribed, source, changed_at: toIsoTime(changed_at) },
    isBulk: shop.changeId !== undefined || source === 'undo',
  });
}

/** Gives the row's id, or nothing if the address was in that state already. */
async function enterState(shop: Shop, state: State): Promise<number | undefined> {
  const [row] = await shop
    .db('subscribers')
    .insert({ ...state, token: randomToken(), ecomail_list: '' })
    .onConflict('email')
    .merge(['language', 'is_subscribed', 'source', 'changed_at', 'ecomail_list'])
    .whereNot('subscribers.is_subscribed', state.is_subscribed)
    .returning('id');
  if (row) await announceState(shop, state);
  return row?.id;
}

/** The caller knows that the address's holder agrees. False if they were subscribed already. */
export function subscribe(shop: Shop, consent: Consent): Promise<boolean> {
  const { email, language, source, text = '', askedAt = null } = consent;
  return transact(shop, async (shop) => {
    const at = consent.consentedAt ?? shop.clock.now();
    await shop.db('subscription_requests').where({ email }).delete();
    const state = { email, language, source, is_subscribed: true, changed_at: at };
    const id = await enterState(shop, state);
    if (!id) return false;
    await shop.db('consent_records').insert({
      email_hash: sha256(email),
      is_given: true,
      source,
      text,
      asked_at: askedAt,
      created_at: at,
    });
    // Imported addresses go to Ecomail in bulk, with the next comparison.
    if (ecomailAccessOf(shop) && isFirstHand(source)) await queueJob(shop, 'ecomail.tell', { id });
    return true;
  });
}

/** It also voids the links that wait for a confirmation. False if they had left already. */
export function unsubscribe(shop: Shop, email: string, source: string): Promise<boolean> {
  return transact(shop, async (shop) => {
    const now = shop.clock.now();
    await shop.db('subscription_requests').where({ email }).delete();
    const language = (await findSubscriber(shop, { email }))?.language ?? DEFAULT_LANGUAGE;
    const state = { email, language, source, is_subscribed: false, changed_at: now };
    const id = await enterState(shop, state);
    if (!id) return false;
    const person = { email_hash: sha256(email) };
    await shop.db('consent_records').insert({ ...person, source, created_at: now });
    await shop
      .db('consent_records')
      .where({ ...person, kept_until: null })
      .update({ kept_until: now + PROOF_LIFE });
    if (ecomailAccessOf(shop) && source !== 'ecomail') await queueJob(shop, 'ecomail.tell', { id });
    return true;
  });
}
