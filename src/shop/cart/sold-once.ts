import { isDigitalContent } from '../../common/gift-cards';
import type { Phrase } from '../../common/phrases';
import type { Offer } from '../catalog';

/** A download, a guide or a coupon, of which a second copy would give the buyer nothing. */
export function isSoldOnce(offer: Offer): boolean {
  return isDigitalContent(offer);
}

export function onlyOnce({ name }: Offer): Phrase {
  return { key: 'cart.once', values: { name } };
}
