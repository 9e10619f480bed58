/** The attributes by which a shopper tells one variant from another. */
import { groupBy, indexBy, unique } from '../../common/lists';
import type { ParameterRow } from './product-detail-rows';

export interface AxisValue {
  key: string;
  name: string;
  color: string | null;
}

export interface Axis {
  key: string;
  name: string;
  values: AxisValue[];
}

export interface Matrix {
  axes: Axis[];
  /** For each variant, the key of its value on each axis. */
  places: string[][];
}

/** The key of a variant that has no value of an attribute. No slug looks like it. */
const NO_VALUE = '-';

/** Of one attribute, on a product's page. The list of variants has the rest. */
export const MOST_SHOWN_VALUES = 60;

interface Column {
  axis: Axis;
  keys: string[];
}

/** Nothing if the variants agree in this attribute, or one of them has several values of it. */
function columnOf(rows: ParameterRow[], parentId: number, ids: number[]): Column | undefined {
  const held = groupBy(rows, (row) => row.product_id);
  const ofParent = held.get(parentId) ?? [];
  const values = ids.map((id) => held.get(id) ?? (ofParent.length === 1 ? ofParent : []));
  const keys = values.map(([row]) => row?.value_key ?? NO_VALUE);
  const used = new Set(keys);
  const [first] = rows;
  if (!first || used.size < 2 || values.some((each) => each.length > 1)) return undefined;
  const named = [...indexBy(rows, (row) => row.value_key).values()].map((row) => ({
    key: row.value_key,
    name: row.value,
    color: row.color,
  }));
  const all = [...named, { key: NO_VALUE, name: '', color: null }];
  const axis = {
    key: first.attribute_key,
    name: first.name,
    values: all.filter(({ key }) => used.has(key)),
  };
  return { axis, keys };
}

/** Without axes if the attributes leave two variants alike. */
export function findMatrix(rows: ParameterRow[], parentId: number, ids: number[]): Matrix {
  const columns = [...groupBy(rows, (row) => row.attribute_id).values()].flatMap(
    (ofAttribute) => columnOf(ofAttribute, parentId, ids) ?? [],
  );
  const complete = columns.filter(({ keys }) => !keys.includes(NO_VALUE));
  const placesIn = (chosen: Column[]): string[][] =>
    ids.map((_id, index) => chosen.map(({ keys }) => keys[index] ?? NO_VALUE));
  const tellsApart = (chosen: Column[]): boolean =>
    unique(placesIn(chosen).map(String)).length === ids.length;
  const chosen = [complete, columns].find(tellsApart) ?? [];
  return { axes: chosen.map(({ axis }) => axis), places: placesIn(chosen) };
}
