import { quantityPhrase } from '../../src/common/measure-phrases';
import type { SaleUnit } from '../../src/common/measures';
import { type PhraseValues, say } from '../../src/common/phrases';
import { useLocale } from '../../src/ui/locale';

type QuantityText = (
  key: string,
  unit: SaleUnit | undefined,
  quantities: Record<string, number>,
  others?: PhraseValues,
) => string;

/** Says a text about pieces, or its twin for a measure. */
export function useQuantityText(): QuantityText {
  const { t, language } = useLocale();
  return (key, unit, quantities, others) =>
    say(t, quantityPhrase(key, { unit, language }, quantities, others));
}
