/** Who has lately said no to marketing mail. A restored backup must not take that back. */
import { z } from 'zod';
import { DAY } from '../../common/dates';
import { indexBy } from '../../common/lists';
import { walkKeys } from '../../platform/database/batches';
import type { Platform } from '../../platform/platform';
import { sha256 } from '../../platform/tokens';
import type { Shop } from '../shop';
import { refuseReminders } from './reminder-recipients';
import { unsubscribe } from './subscriptions';

const REMEMBERED_FOR = 90 * DAY;
const MOST_REMEMBERED = 2000;
const BATCH = 500;

/** People are named by the digest of their address. */
export const objectionsSchema = z.object({
  unsubscribed: z.array(
    z.object({ email_hash: z.string(), source: z.string(), created_at: z.number() }),
  ),
  refusedReminders: z.array(z.string()),
});

export type Objections = z.infer<typeof objectionsSchema>;

export async function listRecentObjections({ db, clock }: Platform): Promise<Objections> {
  const since = clock.now() - REMEMBERED_FOR;
  const unsubscribed = await db('consent_records')
    .where({ is_given: false })
    .where('created_at', '>', since)
    .orderBy('id', 'desc')
    .limit(MOST_REMEMBERED)
    .select('email_hash', 'source', 'created_at');
  const refusers = await db('reminder_recipients')
    .where('refused_at', '>', since)
    .orderBy('refused_at', 'desc')
    .orderBy('id')
    .limit(MOST_REMEMBERED)
    .pluck('email');
  return { unsubscribed: unsubscribed.reverse(), refusedReminders: refusers.map(sha256) };
}

/** Whoever subscribed again before the backup was made stays. */
async function repeatUnsubscriptions(shop: Shop, noted: Objections['unsubscribed']): Promise<void> {
  const latest = indexBy(noted, (each) => each.email_hash);
  for await (const range of walkKeys(shop.db, 'subscribers', 'id', BATCH)) {
    const rows = await shop
      .db('subscribers')
      .whereBetween('id', range)
      .where({ is_subscribed: true })
      .select('email', 'changed_at');
    for (const { email, changed_at } of rows) {
      const left = latest.get(sha256(email));
      if (left && left.created_at >= changed_at) await unsubscribe(shop, email, left.source);
    }
  }
}

async function repeatRefusals(shop: Shop, digests: Set<string>): Promise<void> {
  for await (const range of walkKeys(shop.db, 'reminder_recipients', 'id', BATCH)) {
    const rows = await shop
      .db('reminder_recipients')
      .whereBetween('id', range)
      .select('id', 'email');
    for (const { id, email } of rows) {
      if (digests.has(sha256(email))) await refuseReminders(shop, id);
    }
  }
}

export async function repeatObjections(shop: Shop, noted: Objections): Promise<void> {
  await repeatUnsubscriptions(shop, noted.unsubscribed);
  await repeatRefusals(shop, new Set(noted.refusedReminders));
}
