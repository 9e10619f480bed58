import { BALANCE_PATH, faceValue, groupCode } from '../../common/gift-cards';
import type { Language } from '../../common/markets';
import { slugify } from '../../common/text';
import { writeGiftCard } from '../../formats/pdf';
import { translator } from '../../platform/translations';
import type { GiftCard } from '../gift-cards';
import { publicUrl } from '../mail';
import type { Shop } from '../shop';
import { type PdfFile, brandOf } from './stationery';

/** It is for someone else, so it names neither the buyer nor the order. */
export async function giftCardPdf(
  shop: Shop,
  card: GiftCard,
  language: Language,
  dedication = { name: '', message: '' },
): Promise<PdfFile> {
  const t = translator(language);
  const addressOf = (path: string): string =>
    publicUrl(shop, language, path).replace(/^https?:\/\/|\/$/g, '');
  const title = t('gift-cards.name');
  const body = await writeGiftCard({
    ...(await brandOf(shop)),
    name: dedication.name.replace(/\s+/g, ' '),
    message: dedication.message.replace(/\s+/g, ' '),
    language,
    title,
    createdAt: card.created_at,
    amount: faceValue(card.amount, card.currency, language),
    code: groupCode(card.code),
    labels: {
      code: t('gift-cards.code'),
      name: t('gift-cards.pdf.for'),
      howTo: t('gift-cards.pdf.howTo'),
    },
    steps: [
      t('gift-cards.pdf.choose', { address: addressOf('/') }),
      t('gift-cards.pdf.type'),
      t('gift-cards.pdf.rest', { address: addressOf(BALANCE_PATH) }),
    ],
    smallPrint: t('gift-cards.terms'),
  });
  return { name: `${slugify(title)}-${card.id}.pdf`, type: 'application/pdf', body };
}
