/** What is said about quantities, and about a product's rule for them. */
import type { Language } from './markets';
import {
  type MeasureFields,
  type QuantityRule,
  type SaleUnit,
  fitsUnit,
  formatQuantity,
  isMeasure,
  isOnStep,
  quantityRuleOf,
  roundDownTo,
  roundUpTo,
} from './measures';
import type { Phrase, PhraseValues } from './phrases';
import { addQuantities, fromThousandths } from './quantities';

export interface Wording {
  unit: SaleUnit | undefined;
  language: Language;
}

/** A text about pieces has a twin for measures, whose key ends in `Measured` and names no unit. */
export function quantityPhrase(
  key: string,
  { unit, language }: Wording,
  quantities: Record<string, number>,
  others: PhraseValues = {},
): Phrase {
  if (!isMeasure(unit)) return { key, values: { ...others, ...quantities } };
  const values = { ...others };
  for (const [name, quantity] of Object.entries(quantities)) {
    values[name] = formatQuantity({ quantity, sold_by: unit }, language);
  }
  return { key: `${key}Measured`, values };
}

/** Names the nearest quantities that can be bought, unless this is one. */
export function offStepPhrase(
  { name, sold }: { name: string; sold: QuantityRule },
  quantity: number,
  language: Language,
): Phrase | undefined {
  if (isOnStep(sold, quantity)) return undefined;
  const wording = { unit: sold.unit, language };
  if (!(quantity > sold.least)) {
    return quantityPhrase('cart.quantity.belowLeast', wording, { least: sold.least }, { name });
  }
  // A fourth decimal is lost in thousandths, and may leave the nearest one above the quantity.
  const nearest = roundDownTo(sold, quantity);
  const below = nearest < quantity ? nearest : addQuantities(nearest, -sold.step);
  const above = roundUpTo(sold, addQuantities(below, sold.step));
  const quantities = { step: sold.step, below, above };
  return quantityPhrase('cart.quantity.offStep', wording, quantities, { name });
}

/** The key of the text that says why this is no quantity in this unit. */
export function unitFault(quantity: number, unit: SaleUnit | undefined): string | undefined {
  if (fitsUnit(quantity, unit)) return undefined;
  return isMeasure(unit) ? 'fields.threeDecimals' : 'fields.integer';
}

export interface MeasureFault {
  field: keyof MeasureFields | 'stock';
  key: string;
}

/** The first thing wrong with how a product is to be sold. A variant's come with what it inherits. */
export function findMeasureFault(
  product: MeasureFields & { type: string; stock?: number | null },
): MeasureFault | undefined {
  const { type, sold_by, quantity_min } = product;
  if (isMeasure(sold_by) && (type === 'set' || type === 'attachment')) {
    return { field: 'sold_by', key: 'admin-products.measure.onlyPieces' };
  }
  const least = fromThousandths(quantity_min ?? 0);
  const quantities = [
    ['quantity_min', least],
    ['quantity_step', fromThousandths(product.quantity_step ?? 0)],
    ['stock', product.stock ?? 0],
  ] as const;
  for (const [field, quantity] of quantities) {
    if (!fitsUnit(quantity, sold_by)) return { field, key: 'admin-products.measure.wholePieces' };
  }
  if (quantity_min === null || quantityRuleOf(product).least === least) return undefined;
  return { field: 'quantity_min', key: 'admin-products.measure.leastOffStep' };
}
