import { DAY, HOUR } from '../../common/dates';
import type { Language } from '../../common/markets';
import { trackerPath } from '../../common/paths';
import { defineJob } from '../../platform/jobs';
import { translator } from '../../platform/translations';
import { publicUrl, queueLetter, subjectOf } from '../mail';
import { type Shop, transact } from '../shop';

interface Delivered {
  id: number;
  number: number;
  reference: string;
  email: string;
  language: Language;
}

/** Switching invitations on must not write to everyone who ever bought. */
const LATEST = 7 * DAY;

function orderReviewPath(reference: string): string {
  return `${trackerPath(reference)}/recenzia`;
}

async function invite(shop: Shop, order: Delivered): Promise<void> {
  const { language, number } = order;
  const t = translator(language);
  await transact(shop, async (shop) => {
    const claimed = await shop
      .db('review_invitations')
      .insert({ order_id: order.id, sent_at: shop.clock.now() })
      .onConflict('order_id')
      .ignore()
      .returning('order_id');
    if (claimed.length === 0) return;
    await queueLetter(shop, {
      to: order.email,
      language,
      ...subjectOf(language, 'reviews.writing.mail.subject', { number }),
      heading: t('reviews.writing.mail.heading'),
      blocks: [
        { kind: 'paragraph', text: t('reviews.writing.mail.text', { number }) },
        {
          kind: 'button',
          text: t('reviews.writing.title'),
          url: publicUrl(shop, language, orderReviewPath(order.reference)),
        },
        { kind: 'note', text: t('reviews.writing.mail.once') },
      ],
    });
  });
}

/** One mail for each delivered order, some days afterwards. */
async function inviteReviews(shop: Shop): Promise<void> {
  const days = shop.settings['reviews.invite_days'];
  if (days === 0) return;
  const due = shop.clock.now() - days * DAY;
  const orders = await shop
    .db('orders')
    .leftJoin('review_invitations', 'order_id', 'id')
    .whereNull('order_id')
    .where({ fulfilment: 'delivered', credited: 0 })
    .whereNot({ email: '' })
    .whereBetween('delivered_at', [due - LATEST, due])
    .select('id', 'number', 'reference', 'email', 'language');
  for (const order of orders) await invite(shop, order);
}

export const reviewsInviteJob = defineJob('reviews.invite', inviteReviews, {
  every: 6 * HOUR,
  outward: true,
});
