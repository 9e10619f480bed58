import type { Language } from '../../common/markets';
import { formatQuantity, isByThePiece, isMeasure, usualQuantity } from '../../common/measures';
import { amountOf, timesWithin } from '../../common/quantities';
import { translator } from '../../platform/translations';
import type { Offer } from '../catalog';

/**
 * A feed's price must buy something. So goods sold by measure or in multiples are listed as the
 * quantity that their page offers first, with that quantity in the name.
 */
export function asPortion(offer: Offer, language: Language): Offer {
  const { sold, price, stock, weightGrams } = offer;
  if (isByThePiece(sold)) return offer;
  const quantity = usualQuantity(sold, stock);
  const size = isMeasure(sold.unit)
    ? formatQuantity({ quantity, sold_by: sold.unit }, language)
    : translator(language)('catalog.product.set.pieces', { pieces: quantity });
  const measure = offer.measure ?? { unit: sold.unit === 'ks' ? 'pc' : sold.unit, amount: 1 };
  return {
    ...offer,
    name: `${offer.name} (${size})`,
    price: {
      ...price,
      amount: amountOf(price.amount, quantity),
      prior: price.prior && amountOf(price.prior, quantity),
    },
    stock: stock && timesWithin(stock, quantity),
    weightGrams: weightGrams && amountOf(weightGrams, quantity),
    measure: { unit: measure.unit, amount: measure.amount * quantity },
  };
}
