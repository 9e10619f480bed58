import type { FormValues } from '../../common/forms';
import type { Pieces } from '../../shop/claims';
import { readQuantities } from '../admin/orders/picks';

/** Pieces by line id, from the fields `quantity_{id}`. */
export function quantitiesOf(values: FormValues): Record<number, number> {
  return Object.fromEntries(readQuantities(values).map(({ id, quantity }) => [id, quantity]));
}

export function quantityValues(pieces: Pieces[]): FormValues {
  return Object.fromEntries(pieces.map(({ id, quantity }) => [`quantity_${id}`, quantity]));
}
