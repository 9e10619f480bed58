import { DAY } from '../../common/dates';
import { BALANCE_PATH, faceValue, groupCode } from '../../common/gift-cards';
import type { Letter } from '../../common/letters';
import { trackerPath } from '../../common/paths';
import { defineJob } from '../../platform/jobs';
import { translator } from '../../platform/translations';
import { findGiftCard } from '../gift-cards';
import { publicUrl, sendLetter, subjectOf } from '../mail';
import { findOrder } from '../orders';
import type { Shop } from '../shop';
import { giftCardPdf } from './gift-card-pdf';

/** The job names the card by its id, so that no list of jobs shows a code. */
async function mailGiftCard(shop: Shop, job: { cardId: number }): Promise<void> {
  const card = await findGiftCard(shop, job.cardId);
  if (!card?.order_id || card.voided_at !== null) return;
  const order = await findOrder(shop, { id: card.order_id });
  if (!order?.email) return;
  const { language } = order;
  const t = translator(language);
  const values = { amount: faceValue(card.amount, card.currency, language) };
  const { name, type, body } = await giftCardPdf(shop, card, language);
  const tracker = publicUrl(shop, language, trackerPath(order.reference));
  const balance = publicUrl(shop, language, BALANCE_PATH);
  const letter: Letter = {
    to: order.email,
    language,
    ...subjectOf(language, 'gift-cards.named', values),
    heading: t('gift-cards.named', values),
    blocks: [
      { kind: 'paragraph', text: t('gift-cards.mail.intro') },
      { kind: 'rows', rows: [{ label: t('gift-cards.code'), value: groupCode(card.code) }] },
      { kind: 'button', text: t('gift-cards.dedicate'), url: tracker },
      { kind: 'link', text: t('gift-cards.balance.title'), url: balance },
      { kind: 'note', text: t('gift-cards.terms') },
    ],
    attachments: [{ filename: name, contentType: type, content: body }],
  };
  await sendLetter(shop, letter, { job: 'gift-cards.mail', payload: job, usefulFor: 30 * DAY });
}

export const giftCardMailJob = defineJob('gift-cards.mail', mailGiftCard, { outward: true });
