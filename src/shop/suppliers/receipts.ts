import { isPresent } from '../../common/lists';
import type { Minor } from '../../common/money';
import { type ProductDraft, writeProducts } from '../catalog';
import { type Shop, transact } from '../shop';
import { type Purchase, loadPurchases } from './purchases';

/** What an admin has read off the delivery note. */
export interface TypedPurchases {
  supplier?: string;
  /** By product id. */
  prices?: Map<number, Minor | undefined>;
}

export function isAnyTyped({ supplier, prices }: TypedPurchases = {}): boolean {
  return Boolean(supplier) || [...(prices?.values() ?? [])].some(isPresent);
}

/**
 * What a receipt records of each product: the typed values, else the product's. A typed price becomes
 * the product's purchase price, and a product without a supplier takes the receipt's.
 */
export function notePurchases(
  shop: Shop,
  ids: number[],
  typed: TypedPurchases,
): Promise<Map<number, Purchase>> {
  return transact(shop, async (shop) => {
    const received = new Map<number, Purchase>();
    const drafts: ProductDraft[] = [];
    for (const [id, known] of await loadPurchases(shop, ids)) {
      const supplier = typed.supplier || known.supplier;
      const price_purchase = typed.prices?.get(id) ?? known.price_purchase;
      received.set(id, { supplier, price_purchase });
      const fields = {
        ...(supplier && !known.supplier && { supplier }),
        ...(price_purchase !== known.price_purchase && { price_purchase }),
      };
      if (Object.keys(fields).length > 0) drafts.push({ id, fields });
    }
    if (drafts.length > 0) await writeProducts(shop, drafts);
    return received;
  });
}
