import { quantityPhrase } from '../../src/common/measure-phrases';
import { type SaleUnit, isMeasure, perUnit } from '../../src/common/measures';
import { type PhraseValues, type Translate, say } from '../../src/common/phrases';
import { useLocale } from '../../src/ui/locale';

type QuantityText = (
  key: string,
  unit: SaleUnit | undefined,
  quantities: Record<string, number>,
  others?: PhraseValues,
) => string;

/** `8,90 € / m` or `2,50 € / ks`, from a formatted price. */
export function priceOfUnit(t: Translate, price: string, unit: SaleUnit): string {
  return isMeasure(unit) ? perUnit(price, unit) : t('cart.unitPrice', { price });
}

/** Says a text about pieces, or its twin for a measure. */
export function useQuantityText(): QuantityText {
  const { t, language } = useLocale();
  return (key, unit, quantities, others) =>
    say(t, quantityPhrase(key, { unit, language }, quantities, others));
}
