import { type MeasureFault, findMeasureFault } from '../../common/measure-phrases';
import type { MeasureFields } from '../../common/measures';
import type { CatalogItem } from '../../formats/catalog';
import { INHERITED_FIELDS, inherit } from '../catalog';

/** As stored, or as a row states them: null is an empty cell, and undefined is no column. */
export type OwnMeasure = { [Name in keyof MeasureFields]?: MeasureFields[Name] | null };

export type StatedMeasure = OwnMeasure & { stock?: number | null };

/** Undefined for a row that can be wrong in none of them, as most are. */
export function statedMeasureOf(item: CatalogItem): StatedMeasure | undefined {
  const { sold_by, quantity_min, quantity_step, stock } = item;
  const isSilent = [sold_by, quantity_min, quantity_step].every((cell) => cell === undefined);
  if (isSilent && Number.isInteger(stock ?? 0)) return undefined;
  return { sold_by, quantity_min, quantity_step, stock };
}

/** What the product will hold of its own once the row is in. */
export function measureAfter(stated: OwnMeasure = {}, stored: OwnMeasure = {}): OwnMeasure {
  const after = <Name extends keyof OwnMeasure>(name: Name): OwnMeasure[Name] =>
    stated[name] === undefined ? (stored[name] ?? null) : stated[name];
  return {
    sold_by: after('sold_by'),
    quantity_min: after('quantity_min'),
    quantity_step: after('quantity_step'),
  };
}

export function measureFaultOf(
  own: StatedMeasure & { type: string },
  parent: OwnMeasure | undefined,
): MeasureFault | undefined {
  const sold = inherit(INHERITED_FIELDS, own, parent);
  const { quantity_min = null, quantity_step = null } = sold;
  return findMeasureFault({ ...sold, sold_by: sold.sold_by ?? 'ks', quantity_min, quantity_step });
}
