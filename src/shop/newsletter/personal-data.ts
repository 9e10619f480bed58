import { queueJob } from '../../platform/jobs';
import { type Shop, transact } from '../shop';
import { forgetDeliveries } from '../webhooks';
import { ecomailAccessOf } from './ecomail-access';
import { findSubscriber, listConsentRecords, unsubscribe } from './subscriptions';

export async function describeMarketingData(shop: Shop, email: string): Promise<object> {
  const { db } = shop;
  const reminders = await db('reminder_recipients')
    .where({ email })
    .first('offered_at', 'refused_at', 'reminded_at');
  return {
    is_subscribed: (await findSubscriber(shop, { email }))?.is_subscribed ?? false,
    consents: await listConsentRecords(shop, email),
    unconfirmed: await db('subscription_requests').where({ email }).select('source', 'created_at'),
    cart_reminders: reminders ?? null,
  };
}

/** Only the proof of consent stays, for its legal term and without the address. */
export function forgetMarketingData(shop: Shop, email: string): Promise<void> {
  return transact(shop, async (shop) => {
    if (await findSubscriber(shop, { email })) {
      await unsubscribe(shop, email, 'erasure');
      if (ecomailAccessOf(shop)) await queueJob(shop, 'ecomail.forget', { email });
    }
    await forgetDeliveries(shop, 'subscriber', [email]);
    await shop.db('subscribers').where({ email }).delete();
    await shop.db('subscription_requests').where({ email }).delete();
    await shop.db('reminder_recipients').where({ email }).delete();
    await shop.db('cart_reminders').where({ email }).delete();
  });
}
