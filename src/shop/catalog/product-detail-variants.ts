import { groupBy, unique } from '../../common/lists';
import type { ParameterRow } from './product-detail-rows';
import type { Offer } from './types';
import { MOST_SHOWN_VALUES } from './variant-axes';

export interface Parameter {
  name: string;
  values: string[];
}

export interface Variant {
  offer: Offer;
  /** The values of the parameters in which the variants differ. */
  traits: string[];
  /** The shortest text that tells it from its siblings. */
  label: string;
  color: string | null;
}

/** A variant's value of a parameter replaces its parent's. */
export function parametersOf(product: Offer, rows: ParameterRow[]): Parameter[] {
  return [...groupBy(rows, (row) => row.attribute_id).values()].flatMap((group) => {
    const own = group.filter((row) => row.product_id === product.id);
    const inherited = group.filter((row) => row.product_id === product.parentId);
    const ofVariants = product.variantCount > 0 ? group : [];
    const shown = [own, inherited, ofVariants].find((list) => list.length > 0) ?? [];
    const name = shown[0]?.name;
    const values = unique(shown.map((row) => row.value));
    if (product.variantCount > 0 && values.length > MOST_SHOWN_VALUES)
      values.splice(MOST_SHOWN_VALUES, Infinity, '…');
    return name ? [{ name, values }] : [];
  });
}

/** The rows of those parameters that are not the same for all variants. */
function differingRows(variants: Offer[], rows: ParameterRow[]): ParameterRow[] {
  const ids = new Set(variants.map((variant) => variant.id));
  const ofVariants = rows.filter((row) => ids.has(row.product_id));
  const byValue = groupBy(ofVariants, (row) => `${row.attribute_id} ${row.value}`);
  return [...byValue.values()].filter((holders) => holders.length < ids.size).flat();
}

function withoutParentName(name: string, parentName: string): string {
  const rest = name.startsWith(parentName) ? name.slice(parentName.length) : '';
  return /^[\s,:–-]+(.+)$/.exec(rest)?.[1] ?? name;
}

export function describeVariants(
  parentName: string,
  offers: Offer[],
  rows: ParameterRow[],
): Variant[] {
  const rowsByVariant = groupBy(differingRows(offers, rows), (row) => row.product_id);
  const traitsOf = (offer: Offer): string[] =>
    rowsByVariant.get(offer.id)?.map((row) => row.value) ?? [];
  const namings: ((offer: Offer) => string)[] = [
    (offer) => withoutParentName(offer.name, parentName),
    (offer) => traitsOf(offer).join(', ') || offer.name,
  ];
  const labelOf =
    namings.find((naming) => unique(offers.map(naming)).length === offers.length) ??
    ((offer: Offer): string => offer.code);
  return offers.map((offer) => ({
    offer,
    traits: traitsOf(offer),
    label: labelOf(offer),
    color: rowsByVariant.get(offer.id)?.find((row) => row.color)?.color ?? null,
  }));
}
