/** Suppliers and purchase prices, which belong to the section of reports wherever they show. */
import { z } from 'zod';
import type { Purchasing } from '../../../../views/admin/suppliers/PurchaseFields';
import { amount, optional, optionalText, parseFields } from '../../../common/fields';
import { PRODUCT_FIELDS } from '../../../common/product-fields';
import { listNamedProducts } from '../../../shop/catalog';
import type { Shop } from '../../../shop/shop';
import { type TypedPurchases, listSupplierNames, loadPurchases } from '../../../shop/suppliers';
import type { Option } from '../../../ui/fields';
import type { Visit } from '../../core/visit';
import { may } from '../core';

/** An editor has their fields for those who may do with them what they may with the rest of it. */
export function hasPurchaseFields(visit: Visit, section: 'products' | 'stock'): boolean {
  return may(visit, may(visit, `${section}:write`) ? 'reports:write' : 'reports:read');
}

/** A product's values as this visitor's form has them. */
export function withoutHiddenPurchases<Values extends object>(
  visit: Visit,
  values: Values,
): Partial<Values> {
  if (hasPurchaseFields(visit, 'products')) return values;
  const hidden = PRODUCT_FIELDS.filter(({ panel }) => panel === 'purchase');
  const kept = Object.entries(values).filter(([key]) => !hidden.some(({ name }) => name === key));
  return Object.fromEntries(kept) as Partial<Values>;
}

export async function supplierOptions(shop: Shop): Promise<Option[]> {
  return (await listSupplierNames(shop)).map((name) => ({ value: name, label: name }));
}

export async function purchasingOf(visit: Visit, ids: number[]): Promise<Purchasing | undefined> {
  if (!hasPurchaseFields(visit, 'stock')) return undefined;
  const { shop } = visit;
  const purchases = await loadPurchases(shop, ids);
  const named = await listNamedProducts(shop, 'id', ids);
  const products = named
    .sort((one, other) => ids.indexOf(one.id) - ids.indexOf(other.id))
    .map((each) => ({ ...each, price_purchase: purchases.get(each.id)?.price_purchase ?? null }));
  return { suppliers: await supplierOptions(shop), products };
}

export function typedPurchases(visit: Visit, ids: number[]): TypedPurchases {
  if (!may(visit, 'reports:write')) return {};
  const { supplier } = parseFields(z.object({ supplier: optionalText(100) }), visit.body);
  const fields = Object.fromEntries(ids.map((id) => [`price_${id}`, optional(amount())]));
  const prices = parseFields(z.object(fields), visit.body);
  return { supplier, prices: new Map(ids.map((id) => [id, prices[`price_${id}`]])) };
}
