/** The unit that goods are sold by, the quantities that can be bought, and how they are written. */
import { withDecimalMark } from './decimals';
import type { Language } from './markets';
import { type Thousandths, fromThousandths, multiplyQuantities, toThousandths } from './quantities';

export const SALE_UNITS = ['ks', 'm', 'm2', 'kg', 'l'] as const;

export type SaleUnit = (typeof SALE_UNITS)[number];

export const UNIT_SYMBOLS = { ks: 'ks', m: 'm', m2: 'm²', kg: 'kg', l: 'l' } as const;

/** UN/ECE Recommendation 20, which e-invoices and structured data use. */
export const UNIT_CODES = { ks: 'C62', m: 'MTR', m2: 'MTK', kg: 'KGM', l: 'LTR' } as const;

/** A shopper buys a multiple of `step`, from `least` on. */
export interface QuantityRule {
  unit: SaleUnit;
  least: number;
  step: number;
}

/** A product's own say in its rule. */
export interface MeasureFields {
  sold_by: SaleUnit;
  quantity_min: Thousandths | null;
  quantity_step: Thousandths | null;
}

/** A line, or a part of a set. One that names no unit is in pieces. */
export interface Measured {
  quantity: number;
  sold_by?: SaleUnit;
}

export const BY_THE_PIECE: QuantityRule = { unit: 'ks', least: 1, step: 1 };

/** Where a measure has no step, it takes the first of these that its least quantity lies on. */
const USUAL_STEPS: Thousandths[] = [100, 10];

export function isMeasure(unit: SaleUnit = 'ks'): boolean {
  return unit !== 'ks';
}

/** For a `Measured` that is stored as JSON, where pieces go without saying. */
export function namedUnit(unit: SaleUnit | undefined): Pick<Measured, 'sold_by'> {
  return isMeasure(unit) ? { sold_by: unit } : {};
}

/** Whether any whole number of pieces will do. */
export function isByThePiece({ unit, least }: QuantityRule): boolean {
  return unit === 'ks' && least === 1;
}

/** Pieces are whole, and a measure has three decimals at most. */
export function fitsUnit(quantity: number, unit: SaleUnit | undefined): boolean {
  if (!isMeasure(unit)) return Number.isInteger(quantity);
  return fromThousandths(toThousandths(quantity)) === quantity;
}

function usualStep({ sold_by, quantity_min }: MeasureFields): Thousandths {
  if (!isMeasure(sold_by)) return toThousandths(1);
  return USUAL_STEPS.find((step) => (quantity_min ?? 0) % step === 0) ?? 1;
}

function toStep(quantity: number, step: number, round: (steps: number) => number): number {
  const size = toThousandths(step);
  return fromThousandths(round(toThousandths(quantity) / size) * size);
}

/** A variant may inherit a least quantity and a step that do not meet, so they are made to. */
export function quantityRuleOf(fields: MeasureFields): QuantityRule {
  const { sold_by: unit, quantity_min, quantity_step } = fields;
  if (unit === 'ks' && quantity_min === null && quantity_step === null) return BY_THE_PIECE;
  const given = fromThousandths(quantity_step ?? usualStep(fields));
  const step = isMeasure(unit) ? given : Math.ceil(given);
  const least = quantity_min === null ? step : fromThousandths(quantity_min);
  return { unit, step, least: toStep(least, step, Math.ceil) };
}

/** The most that can be bought within this quantity; zero when that is below the least. */
export function roundDownTo({ least, step }: QuantityRule, quantity: number): number {
  return quantity < least ? 0 : toStep(quantity, step, Math.floor);
}

/** The least that can be bought and covers this quantity. */
export function roundUpTo({ least, step }: QuantityRule, quantity: number): number {
  return Math.max(least, toStep(quantity, step, Math.ceil));
}

export function isOnStep(rule: QuantityRule, quantity: number): boolean {
  return roundUpTo(rule, quantity) === quantity;
}

/** What is offered first: one unit where that can be had, and otherwise the least. */
export function usualQuantity(rule: QuantityRule, stock: number | null): number {
  return isOnStep(rule, 1) && (stock ?? 1) >= 1 ? 1 : rule.least;
}

/** `1,5 m`. Pieces are a bare number. */
export function formatQuantity({ quantity, sold_by = 'ks' }: Measured, language: Language): string {
  const number = withDecimalMark(String(quantity), language);
  return isMeasure(sold_by) ? `${number}\u00a0${UNIT_SYMBOLS[sold_by]}` : number;
}

/** `2 ×` or `1,5 m`, for a column in which a bare number would be overlooked. */
export function formatTimes(line: Measured, language: Language): string {
  return formatQuantity(line, language) + (isMeasure(line.sold_by) ? '' : ' ×');
}

/** `2 × Merino` or `1,5 m × Plátno`. */
export function formatLine(line: Measured & { name: string }, language: Language): string {
  return `${formatQuantity(line, language)} × ${line.name}`;
}

/** What all the sets of a line hold together, a text for each part. */
export function formatParts(
  { parts, quantity }: { parts: (Measured & { name: string })[]; quantity: number },
  language: Language,
): string[] {
  return parts.map((part) =>
    formatLine({ ...part, quantity: multiplyQuantities(part.quantity, quantity) }, language),
  );
}

/** `8,90 € / m`. The price of a piece stays as it is. */
export function perUnit(price: string, unit: SaleUnit = 'ks'): string {
  return isMeasure(unit) ? `${price}\u00a0/\u00a0${UNIT_SYMBOLS[unit]}` : price;
}
