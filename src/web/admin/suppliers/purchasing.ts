/** A receipt's supplier and prices. A packer neither sees nor sets them. */
import { z } from 'zod';
import type { Purchasing } from '../../../../views/admin/suppliers/PurchaseFields';
import { amount, optional, optionalText, parseFields } from '../../../common/fields';
import { listNamedProducts } from '../../../shop/catalog';
import type { Shop } from '../../../shop/shop';
import { type TypedPurchases, listSupplierNames, loadPurchases } from '../../../shop/suppliers';
import type { Option } from '../../../ui/fields';
import type { Visit } from '../../core/visit';
import { isAdmin } from '../core';

export async function supplierOptions(shop: Shop): Promise<Option[]> {
  return (await listSupplierNames(shop)).map((name) => ({ value: name, label: name }));
}

export async function purchasingOf(visit: Visit, ids: number[]): Promise<Purchasing | undefined> {
  if (!isAdmin(visit)) return undefined;
  const { shop } = visit;
  const purchases = await loadPurchases(shop, ids);
  const named = await listNamedProducts(shop, 'id', ids);
  const products = named
    .sort((one, other) => ids.indexOf(one.id) - ids.indexOf(other.id))
    .map((each) => ({ ...each, price_purchase: purchases.get(each.id)?.price_purchase ?? null }));
  return { suppliers: await supplierOptions(shop), products };
}

export function typedPurchases(visit: Visit, ids: number[]): TypedPurchases {
  if (!isAdmin(visit)) return {};
  const { supplier } = parseFields(z.object({ supplier: optionalText(100) }), visit.body);
  const fields = Object.fromEntries(ids.map((id) => [`price_${id}`, optional(amount())]));
  const prices = parseFields(z.object(fields), visit.body);
  return { supplier, prices: new Map(ids.map((id) => [id, prices[`price_${id}`]])) };
}
