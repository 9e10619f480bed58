import { z } from 'zod';
import { amount, optional, parseFields, parseId, quantity } from '../../../common/fields';
import { addQuantities } from '../../../common/quantities';
import type { WantedGoods } from '../../../shop/buying';
import { loadPurchases } from '../../../shop/suppliers';
import type { Visit } from '../../core/visit';
import { readProductCodes } from '../fields';

const MOST_QUANTITY = 1_000_000;

/** The products that a form has a row for, in its order. */
export function idsOfRows(values: object): number[] {
  return Object.keys(values).flatMap((name) => parseId(/^quantity_(.+)/.exec(name)?.[1]) ?? []);
}

/** The form's rows, and after them the products that were added by their codes. */
export async function postedLines({ shop, body }: Visit, codes: string): Promise<WantedGoods[]> {
  const ids = idsOfRows(body);
  const fields = ids.flatMap((id) => [
    [`quantity_${id}`, optional(quantity(0, MOST_QUANTITY))] as const,
    [`price_${id}`, optional(amount())] as const,
  ]);
  const typed = parseFields(z.object(Object.fromEntries(fields)), body);
  const lines = ids.map((id) => ({
    id,
    quantity: typed[`quantity_${id}`] ?? 0,
    price_purchase: typed[`price_${id}`] ?? null,
  }));
  const added = await readProductCodes(shop, 'products', codes);
  const addedIds = added.map(({ id }) => id);
  const purchases = await loadPurchases(shop, addedIds);
  for (const item of added) {
    const line = lines.find(({ id }) => id === item.id);
    if (line) line.quantity = addQuantities(line.quantity, item.quantity);
    else lines.push({ ...item, price_purchase: purchases.get(item.id)?.price_purchase ?? null });
  }
  return lines;
}
