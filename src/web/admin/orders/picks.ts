import { z } from 'zod';
import type { PickRow } from '../../../../views/admin/orders/parts';
import { integer, optional, optionalText, parseFields } from '../../../common/fields';
import type { FormValues } from '../../../common/forms';
import { type SetPart, type Viewer, loadOffers } from '../../../shop/catalog';
import { findOffers } from '../../../shop/order-life';
import type { Shop } from '../../../shop/shop';

const QUANTITY_FIELD = /^quantity_(\d{1,9})$/;
const MOST_LINES = 250;

function quantityFields(values: FormValues): { name: string; id: number }[] {
  return Object.keys(values)
    .filter((name) => QUANTITY_FIELD.test(name))
    .slice(0, MOST_LINES)
    .map((name) => ({ name, id: Number(name.replace(QUANTITY_FIELD, '$1')) }));
}

/** The fields `quantity_{id}` that are above zero. */
export function readQuantities(values: FormValues): SetPart[] {
  const fields = quantityFields(values);
  const shape = Object.fromEntries(fields.map(({ name }) => [name, optional(integer(0, 999))]));
  const parsed = parseFields(z.object(shape), values);
  return fields
    .map(({ name, id }) => ({ id, quantity: parsed[name] ?? 0 }))
    .filter((item) => item.quantity > 0);
}

export interface Picks {
  values: FormValues;
  rows: PickRow[];
  isNothingFound: boolean;
}

/** The goods of a form, then what its `find` field matches. A single match is added at once. */
export async function loadPicks(shop: Shop, viewer: Viewer, typed: FormValues): Promise<Picks> {
  const text = optionalText().safeParse(typed.find).data;
  const found = text ? await findOffers(shop, viewer, text) : [];
  const values: FormValues = { ...typed, find: found.length > 0 ? '' : text };
  const [only] = found;
  if (only && found.length === 1) {
    values[`quantity_${only.id}`] = (Number(values[`quantity_${only.id}`]) || 0) + 1;
  }
  const ids = quantityFields(values)
    .filter(({ name }) => Number(values[name]) !== 0)
    .map(({ id }) => id);
  const held = await loadOffers(shop, viewer, ids);
  const rows = [...held, ...found.filter(({ id }) => !ids.includes(id))];
  return { values, rows, isNothingFound: Boolean(text) && found.length === 0 };
}
