import { SALE_UNITS, type SaleUnit, fitsUnit, isMeasure } from '../../common/measures';
import { fold } from '../../common/text';
import { BadValue, badText } from '../faults';
import { parseDecimal, parseNumber, within } from '../tables';

const MOST_STOCK = 1_000_000_000;

const OTHER_NAMES = new Map<string, SaleUnit>([
  ['kus', 'ks'],
  ['pc', 'ks'],
  ['pcs', 'ks'],
  ['bm', 'm'],
  ['m²', 'm2'],
]);

const MEASURE_SUFFIX = /(m2|m²|kg|m|l)$/i;
const PIECE_SUFFIX = /(ks|pcs)\.?$/i;

/** Undefined for a unit that the shop does not sell by. */
export function saleUnitNamed(text: string): SaleUnit | undefined {
  const name = fold(text).replace(/\.$/, '');
  return SALE_UNITS.find((unit) => unit === name) ?? OTHER_NAMES.get(name);
}

export function parseSaleUnit(text: string): SaleUnit {
  const unit = saleUnitNamed(text);
  if (!unit) throw new BadValue('choice', { choices: SALE_UNITS.join(', ') });
  return unit;
}

function exactly(quantity: number, text: string): number {
  if (!fitsUnit(quantity, 'm')) throw badText('threeDecimals', text);
  return quantity;
}

/** It may be followed by its unit. Three decimals are usual here, so `1.250` is no riddle. */
export function parseQuantity(text: string): number {
  return exactly(parseDecimal(text.replace(MEASURE_SUFFIX, '').replace(PIECE_SUFFIX, '')), text);
}

/** `1.250` is read only where the row shows that it is a measure, and no count of pieces. */
export function stockIn(unit: SaleUnit | null | undefined): (text: string) => number {
  return (text) => {
    const isMeasured = isMeasure(unit ?? 'ks') || MEASURE_SUFFIX.test(text);
    const stock = isMeasured ? parseQuantity(text) : parseNumber(text.replace(PIECE_SUFFIX, ''));
    return within(exactly(stock, text), 0, MOST_STOCK);
  };
}
