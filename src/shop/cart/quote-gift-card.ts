import { isCash } from '../../common/delivery';
import { type GiftCard, findGiftCard, planCardPayment, stateOfCard } from '../gift-cards';
import { ALIGNMENT_STEPS } from '../pricing';
import type { Shop } from '../shop';
import type { QuotedContents, Quoting } from './quote-contents';
import type { Quote } from './types';

/** A card buys no other card: blocking a stolen code would then stop nothing. */
export async function quoteGiftCard(
  { shop, cart, lapses }: Quoting,
  { items }: QuotedContents,
): Promise<GiftCard | undefined> {
  if (cart.gift_card_id === null) return undefined;
  const card = await findGiftCard(shop, cart.gift_card_id);
  const state = card ? stateOfCard(card) : 'unknown';
  if (state === 'active' && !items.some((item) => item.offer.isGiftCard)) return card;
  lapses.push({
    message: { key: 'gift-cards.lapse' },
    reason: { key: `gift-cards.fault.${state === 'active' ? 'buysCard' : state}` },
    cleared: { gift_card_id: null },
  });
  return undefined;
}

export function withGiftCard({ settings }: Shop, quote: Quote, card: GiftCard): Quote {
  const { currency } = quote.viewer;
  const step = isCash(quote.payment?.id) ? ALIGNMENT_STEPS[currency] : 1;
  const giftCard = planCardPayment(settings, card, { total: quote.priced.total, currency, step });
  return { ...quote, giftCard, toPay: quote.priced.total - giftCard.amount };
}
