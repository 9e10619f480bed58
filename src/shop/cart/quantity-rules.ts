/** Holds a line to its product's least quantity and step. */
import { MOST_PER_LINE } from '../../common/cart-json';
import { indexBy } from '../../common/lists';
import type { Language } from '../../common/markets';
import { offStepPhrase, quantityPhrase } from '../../common/measure-phrases';
import { isByThePiece, isMeasure, isOnStep, roundDownTo, roundUpTo } from '../../common/measures';
import { sum } from '../../common/money';
import type { Phrase } from '../../common/phrases';
import { Refusal, invalid, invalidFields } from '../../common/refusal';
import type { Offer, SetPart } from '../catalog';
import { isSoldOnce, onlyOnce } from './sold-once';
import type { Quote } from './types';

export function refuseOffStep(offer: Offer, quantity: number, language: Language): void {
  const fault = offStepPhrase(offer, quantity, language);
  if (!fault) return;
  if (isByThePiece(offer.sold)) throw invalidFields({ quantity: 'fields.integer' });
  throw new Refusal(422, 'quantity_step', fault, { quantity: fault });
}

/** For staff's lists of goods, which a quote would otherwise round without a word. */
export function refuseAnyOffStep(quote: Quote, items: SetPart[]): void {
  const byId = indexBy(quote.items, (item) => item.offer.id);
  for (const { id, quantity } of items) {
    const offer = byId.get(id)?.offer;
    const fault = offer && offStepPhrase(offer, quantity, quote.viewer.language);
    if (fault) throw invalid('quantity_step', fault);
  }
}

/** The most that a cart may hold. */
export function lineLimit({ sold, cartLimit }: Offer): number {
  return roundDownTo(sold, Math.min(cartLimit ?? Infinity, MOST_PER_LINE));
}

/** For a line whose product no longer allows what it holds. */
export function refitLine(
  offer: Offer,
  held: number,
  language: Language,
): { quantity: number; message: Phrase } | undefined {
  const { sold, name } = offer;
  if (isSoldOnce(offer) && held > 1) return { quantity: 1, message: onlyOnce(offer) };
  if (isOnStep(sold, held)) return undefined;
  const quantity = Math.min(roundUpTo(sold, held), lineLimit(offer));
  const wording = { unit: sold.unit, language };
  return {
    quantity,
    message: quantityPhrase('cart.quantity.refitted', wording, { quantity }, { name }),
  };
}

/** What the header shows: the pieces, and one for each length or weight. */
export function countGoods(lines: { offer: Offer; quantity: number }[]): number {
  return sum(lines.map(({ offer, quantity }) => (isMeasure(offer.sold.unit) ? 1 : quantity)));
}
