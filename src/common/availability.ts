import type { Language } from './markets';
import { quantityPhrase } from './measure-phrases';
import type { QuantityRule } from './measures';
import type { Phrase } from './phrases';

export interface Availability {
  phrase: Phrase;
  severity: 'success' | 'warning' | 'danger' | 'info';
  inventoryStatus: 'INSTOCK' | 'LOWSTOCK' | 'OUTOFSTOCK';
  /** Working days until it can be sent; null when it is sold out. */
  days: number | null;
}

const LOW_STOCK = 5;

export function availabilityOf(
  offer: {
    type: string;
    stock: number | null;
    leadDays: number;
    isDiscontinued?: boolean;
    isGiftCard?: boolean;
    sold: QuantityRule;
  },
  language: Language,
): Availability {
  const { stock, leadDays: days } = offer;
  const inStock = (
    key: string,
    severity: Availability['severity'],
    count?: number,
  ): Availability => ({
    phrase: {
      key: `catalog.availability.${key}`,
      values: count === undefined ? undefined : { count },
    },
    severity,
    inventoryStatus: severity === 'warning' ? 'LOWSTOCK' : 'INSTOCK',
    days,
  });
  if (stock === 0) {
    const key = offer.isDiscontinued ? 'discontinued' : 'soldOut';
    return { ...inStock(key, 'danger'), inventoryStatus: 'OUTOFSTOCK', days: null };
  }
  if (offer.isGiftCard)
    return { ...inStock('inStock', 'success'), phrase: { key: 'gift-cards.byMail' } };
  if (offer.type === 'attachment') return inStock('download', 'success');
  if (days > 0) return inStock('inDays', 'info', days);
  if (stock === null || stock > LOW_STOCK) return inStock('inStock', 'success');
  const wording = { unit: offer.sold.unit, language };
  const phrase = quantityPhrase('catalog.availability.last', wording, { count: stock });
  return { ...inStock('last', 'warning'), phrase };
}

/** None is in stock, but it can be ordered. */
export function isBackordered(offer: { stock: number | null; onHand: number | null }): boolean {
  return offer.onHand === 0 && offer.stock !== 0;
}
