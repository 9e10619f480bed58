/** Who may be reminded of a cart. A reminder is marketing mail. */
import { DAY } from '../../common/dates';
import type { Language } from '../../common/markets';
import { found } from '../../common/refusal';
import { randomToken } from '../../platform/tokens';
import type { Shop } from '../shop';
import { findSubscriber } from './subscriptions';
import type { ReminderRecipient } from './types';

/** The customers' exception ends a year after the contract: § 116 of the Slovak act 452/2021. */
const CUSTOMER_TERM = 365 * DAY;

export function findRecipient(
  { db }: Shop,
  by: { email: string } | { token: string },
): Promise<ReminderRecipient | undefined> {
  return db('reminder_recipients').where(by).first();
}

export async function ensureRecipient(
  shop: Shop,
  email: string,
  language: Language,
): Promise<ReminderRecipient> {
  await shop
    .db('reminder_recipients')
    .insert({ email, language, token: randomToken() })
    .onConflict('email')
    .merge(['language']);
  return found(await findRecipient(shop, { email }));
}

export async function refuseReminders({ db, clock }: Shop, id: number): Promise<void> {
  await db('reminder_recipients')
    .where({ id, refused_at: null })
    .update({ refused_at: clock.now() });
}

/** The order's form let its buyer refuse. A box that is left empty takes no earlier refusal back. */
export async function noteReminderChoice(
  shop: Shop,
  order: { email: string; language: Language; created_at: number },
  isRefused: boolean,
): Promise<void> {
  const { id } = await ensureRecipient(shop, order.email, order.language);
  await shop.db('reminder_recipients').where({ id }).update({ offered_at: order.created_at });
  if (isRefused) await refuseReminders(shop, id);
}

async function isRecentCustomer(
  { db, clock }: Shop,
  { email, offered_at }: ReminderRecipient,
): Promise<boolean> {
  const since = clock.now() - CUSTOMER_TERM;
  if ((offered_at ?? 0) < since) return false;
  const purchase = await db('orders')
    .where({ email })
    .where('created_at', '>=', since)
    .whereNot({ state: 'cancelled' })
    .whereNotNull('paid_at')
    .first('id');
  return purchase !== undefined;
}

/**
 * A subscriber may be, and so may a customer who could refuse when ordering and did not. Whoever has
 * left the newsletter has objected to all offers. Gives the language to write in, or nothing.
 */
export async function reminderLanguageOf(shop: Shop, email: string): Promise<Language | undefined> {
  const recipient = await findRecipient(shop, { email });
  if (recipient?.refused_at) return undefined;
  const subscriber = await findSubscriber(shop, { email });
  if (subscriber) return subscriber.is_subscribed ? subscriber.language : undefined;
  return recipient && (await isRecentCustomer(shop, recipient)) ? recipient.language : undefined;
}
