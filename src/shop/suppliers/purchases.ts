/** Offers reach shoppers' pages, so they carry none of this. Whoever needs it asks here. */
import { isPresent, unique } from '../../common/lists';
import { sum } from '../../common/money';
import type { SoldFields } from '../../common/product-fields';
import { amountOf } from '../../common/quantities';
import { marksFor, selectRows } from '../../platform/database';
import { type Offer, withInherited } from '../catalog';
import type { Shop } from '../shop';

export type Purchase = Pick<SoldFields, 'supplier' | 'price_purchase'>;

interface Row extends Purchase {
  id: number;
  parent_id: number | null;
  shelf: string;
}

async function readRows(shop: Shop, ids: number[]): Promise<Row[]> {
  if (ids.length === 0) return [];
  const sql = `select id, parent_id, supplier, price_purchase, shelf
    from products where id in (${marksFor(ids)})`;
  return withInherited(shop, await selectRows<Row>(shop.db, sql, ids));
}

/** By product id, with what variants inherit. */
export async function loadPurchases(shop: Shop, ids: number[]): Promise<Map<number, Purchase>> {
  const rows = await readRows(shop, unique(ids));
  return new Map(
    rows.map(({ id, supplier, price_purchase }) => [id, { supplier, price_purchase }]),
  );
}

/** In the order of a walk through the store: A2 before A10, and what has no shelf last. */
export async function alongShelves<Item extends { productId: number | null }>(
  shop: Shop,
  items: Item[],
): Promise<(Item & { shelf: string })[]> {
  const rows = await readRows(shop, items.map((item) => item.productId).filter(isPresent));
  const shelves = new Map<number | null, string>(rows.map(({ id, shelf }) => [id, shelf]));
  const { compare } = new Intl.Collator('en', { numeric: true, sensitivity: 'base' });
  return items
    .map((item) => ({ ...item, shelf: shelves.get(item.productId) ?? '' }))
    .sort(
      (one, other) => Number(!one.shelf) - Number(!other.shelf) || compare(one.shelf, other.shelf),
    );
}

/** A set goes by its parts. Its own values stand in where they lack a price or differ in supplier. */
function purchaseOf({ id, parts }: Offer, purchases: Map<number, Purchase>): Purchase {
  const own = purchases.get(id) ?? { supplier: '', price_purchase: null };
  if (parts.length === 0) return own;
  const prices = parts.map((part) => {
    const price = purchases.get(part.id)?.price_purchase;
    return isPresent(price) ? amountOf(price, part.quantity) : null;
  });
  const [supplier, ...others] = unique(parts.map((part) => purchases.get(part.id)?.supplier));
  return {
    supplier: supplier && others.length === 0 ? supplier : own.supplier,
    price_purchase: prices.every(isPresent) ? sum(prices) : own.price_purchase,
  };
}

/** What one unit of each offer costs the shop today, by product id. */
export async function loadOfferPurchases(
  shop: Shop,
  offers: Offer[],
): Promise<Map<number, Purchase>> {
  const ids = offers.flatMap((offer) => [offer.id, ...offer.parts.map((part) => part.id)]);
  const purchases = await loadPurchases(shop, ids);
  return new Map(offers.map((offer) => [offer.id, purchaseOf(offer, purchases)]));
}
