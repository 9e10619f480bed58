/** A cart is reminded of once. Its reminder's row, and so its link, ends with the cart. */
import { setImmediate as yieldToRequests } from 'node:timers/promises';
import { DAY, HOUR, MINUTE } from '../../common/dates';
import type { Letter } from '../../common/letters';
import type { Language } from '../../common/markets';
import { NEWSLETTER_PATHS } from '../../common/newsletter';
import { walkKeys } from '../../platform/database/batches';
import { defineJob, queueJob } from '../../platform/jobs';
import type { Platform } from '../../platform/platform';
import { randomToken, sha256 } from '../../platform/tokens';
import { translator } from '../../platform/translations';
import { viewerOf } from '../catalog';
import { publicUrl, sendLetter, subjectOf } from '../mail';
import { isLanguageOpen, mainLanguage } from '../settings';
import { type Shop, transact } from '../shop';
import { type RemindedLine, describeLine, listRemindedLines } from './reminded-carts';
import { ensureRecipient, reminderLanguageOf } from './reminder-recipients';
import type { ReminderRecipient } from './types';

/** A reminder that is later than this is dropped, so switching them on mails no old carts. */
const LATEST = DAY;
/** Anyone can type a subscriber's address into a cart, so the address itself has a pause. */
const PAUSE = 14 * DAY;
/** A cart that was touched just after an order is likely its twin, on another device. */
const AFTER_ORDER = 2 * DAY;

interface Due {
  email: string;
  language: Language;
  lines: RemindedLine[];
}

function idleSince({ settings, clock }: Shop): [earliest: number, latest: number] {
  const latest = clock.now() - settings['newsletter.cart_reminder_hours'] * HOUR;
  return [latest - LATEST, latest];
}

/** Asked when the mail is queued, and again as it leaves. */
async function findDue(shop: Shop, cartId: number): Promise<Due | undefined> {
  const { db, settings } = shop;
  if (!settings['newsletter.cart_reminder']) return undefined;
  const cart = await db('carts as c')
    .leftJoin('accounts as a', 'a.id', 'c.account_id')
    .where('c.id', cartId)
    .whereBetween('c.changed_at', idleSince(shop))
    .first('c.account_id', 'c.details', 'c.changed_at', 'a.email');
  const email = (cart?.email ?? cart?.details.email)?.trim().toLowerCase();
  const known = email && (await reminderLanguageOf(shop, email));
  if (!cart || !email || !known) return undefined;
  const language = isLanguageOpen(settings, known) ? known : mainLanguage(settings);
  const order = await db('orders')
    .where((own) => own.where({ email }).orWhere({ account_id: cart.account_id ?? 0 }))
    .where('created_at', '>=', cart.changed_at - AFTER_ORDER)
    .first('id');
  if (order) return undefined;
  const lines = await listRemindedLines(shop, viewerOf(language), cartId);
  return lines.length > 0 ? { email, language, lines } : undefined;
}

function queueReminder(shop: Shop, cartId: number, { email, language }: Due): Promise<void> {
  return transact(shop, async (shop) => {
    const now = shop.clock.now();
    const { id, reminded_at: last } = await ensureRecipient(shop, email, language);
    if (last !== null && last > now - PAUSE) return;
    const claimed = await shop
      .db('cart_reminders')
      .insert({ cart_id: cartId, email, created_at: now })
      .onConflict('cart_id')
      .ignore()
      .returning('id');
    if (claimed.length === 0) return;
    await shop.db('reminder_recipients').where({ id }).update({ reminded_at: now });
    await queueJob(shop, 'carts.remind', { cartId });
  });
}

async function findAbandonedCarts(shop: Shop): Promise<void> {
  if (!shop.settings['newsletter.cart_reminder']) return;
  for await (const range of walkKeys(shop.db, 'carts', 'id', 500)) {
    const ids = await shop
      .db('carts')
      .whereBetween('id', range)
      .whereBetween('changed_at', idleSince(shop))
      .whereNotIn('id', shop.db('cart_reminders').whereBetween('cart_id', range).select('cart_id'))
      .orderBy('id')
      .pluck('id');
    for (const id of ids) {
      const due = await findDue(shop, id);
      if (due) await queueReminder(shop, id, due);
      await yieldToRequests();
    }
  }
}

/** It names no price, which may change, and nothing that was typed, which may be a stranger's. */
function compose(shop: Shop, due: Due, recipient: ReminderRecipient, token: string): Letter {
  const { language } = due;
  const t = translator(language);
  const cartUrl = publicUrl(shop, language, `${NEWSLETTER_PATHS.remindedCart}/${token}`);
  const refusal = publicUrl(shop, language, `${NEWSLETTER_PATHS.reminders}/${recipient.token}`);
  return {
    to: due.email,
    language,
    ...subjectOf(language, 'newsletter.mail.cart.subject'),
    heading: t('newsletter.mail.cart.heading'),
    unsubscribeUrl: refusal,
    blocks: [
      { kind: 'paragraph', text: t('newsletter.mail.cart.intro') },
      { kind: 'rows', rows: due.lines.map((line) => describeLine(line, language)) },
      { kind: 'button', text: t('newsletter.cart.restore'), url: cartUrl },
      { kind: 'note', text: t('newsletter.mail.cart.note') },
      { kind: 'link', text: t('newsletter.reminders.refuse'), url: refusal },
    ],
  };
}

async function sendReminder(shop: Shop, job: { cartId: number }): Promise<void> {
  const due = await findDue(shop, job.cartId);
  if (!due) return;
  const token = randomToken();
  const isClaimed = await shop
    .db('cart_reminders')
    .where({ cart_id: job.cartId, email: due.email })
    .update({ token_hash: sha256(token) });
  if (!isClaimed) return;
  const letter = compose(shop, due, await ensureRecipient(shop, due.email, due.language), token);
  await sendLetter(shop, letter, { job: 'carts.remind', payload: job, usefulFor: LATEST });
}

/** For a restored shop: each of its carts may have been ordered or reminded of since the backup. */
export async function forgoCartReminders({ db, clock }: Platform): Promise<void> {
  await db.raw(
    `insert into cart_reminders (cart_id, email, created_at)
      select id, '', cast(? as bigint) from carts
      where id not in (select cart_id from cart_reminders)`,
    [clock.now()],
  );
}

export const cartReminderJobs = [
  defineJob('carts.findAbandoned', findAbandonedCarts, { every: 15 * MINUTE, outward: true }),
  defineJob('carts.remind', sendReminder, { outward: true }),
] as const;
