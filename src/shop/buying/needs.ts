/** What to order: the sales expected until a delivery has come and lasted, less what there is. */
import { groupBy, unique } from '../../common/lists';
import type { SaleUnit } from '../../common/measures';
import { type Minor, sum } from '../../common/money';
import { type Thousandths, amountOf, fromThousandths } from '../../common/quantities';
import { readInBatches } from '../../platform/database/batches';
import { withInherited } from '../catalog';
import type { Shop } from '../shop';
import { type SupplierTerms, loadSupplierTerms } from '../suppliers';
import { type Outflow, readOutflows, sellingDays } from './pace';

export interface Need {
  id: number;
  supplier: string;
  sold_by: SaleUnit;
  price_purchase: Minor | null;
  /** Below zero while buyers are owed goods. Null when it is not tracked. */
  stock: number | null;
  /** On buying lists that have not been received. */
  coming: number;
  /** Alone and in sets, in `days`. */
  sold: number;
  days: number;
  /** In whole units. */
  proposed: number;
}

export interface SupplierNeeds extends SupplierTerms {
  supplier: string;
  products: number;
  /** Those that are out, or will be before a delivery ordered today comes. */
  urgent: number;
  /** Of those that have a purchase price. */
  worth: Minor;
}

interface Known {
  outflows: Map<number, Outflow>;
  coming: Map<number, Thousandths>;
  termsOf: (supplier: string) => SupplierTerms;
}

async function readKnown(shop: Shop, withoutList = 0): Promise<Known> {
  const lines = await shop
    .db('buying_lists as b')
    .join('buying_list_lines as l', 'l.list_id', 'b.id')
    .whereNull('b.received_at')
    .whereNot('b.id', withoutList)
    .select('l.product_id', 'l.quantity');
  const coming = new Map<number, Thousandths>();
  for (const { product_id: id, quantity } of lines)
    coming.set(id, (coming.get(id) ?? 0) + quantity);
  return { coming, outflows: await readOutflows(shop), termsOf: await loadSupplierTerms(shop) };
}

async function readNeeds(shop: Shop, ids: number[], known: Known): Promise<Need[]> {
  const { db, clock } = shop;
  const rows = await db('products as p')
    .leftJoin('stock_levels as l', 'l.product_id', 'p.id')
    .leftJoin('products as up', 'up.id', 'p.parent_id')
    .whereIn('p.id', ids)
    .select(
      'p.id',
      'p.parent_id',
      'p.supplier',
      'p.price_purchase',
      'p.sold_by',
      'p.availability',
      'p.manufactured',
      'p.seller_id',
      'p.visible',
      'p.created_at',
      'l.quantity as stock',
      'up.visible as parent_visible',
      'up.availability as parent_availability',
      'up.seller_id as parent_seller_id',
    );
  const parts = await db('set_parts').whereIn('part_id', ids).pluck('part_id');
  return (await withInherited(shop, rows)).map((row) => {
    const { id, supplier, price_purchase, availability } = row;
    const stock = row.stock ?? 0;
    const coming = known.coming.get(id) ?? 0;
    const outflow = known.outflows.get(id);
    const sold = Math.max(0, outflow?.quantity ?? 0);
    const isSoldOut = stock <= 0 && availability !== 'backorder';
    const days = sellingDays(
      clock.now(),
      row.created_at,
      isSoldOut ? outflow?.lastSoldAt : undefined,
    );
    const isOffered = (row.visible && row.parent_visible !== false) || parts.includes(id);
    const isEnded = [availability, row.parent_availability].includes('discontinued');
    const isBought =
      row.stock !== null && !row.manufactured && (row.seller_id ?? row.parent_seller_id) === null;
    const { lead_days, cover_days } = known.termsOf(supplier);
    // What is no longer sold is still owed to those who have ordered it.
    const expected = isOffered && !isEnded ? (sold * (lead_days + cover_days)) / days : 0;
    const missing = isBought ? fromThousandths(Math.round(expected) - stock - coming) : 0;
    return {
      ...{ id, supplier, price_purchase, days },
      sold_by: row.sold_by ?? 'ks',
      stock: row.stock === null ? null : fromThousandths(stock),
      coming: fromThousandths(coming),
      sold: fromThousandths(sold),
      proposed: Math.max(0, Math.ceil(missing)),
    };
  });
}

/** How many days the stock and what is coming will last. Below zero for what is owed. */
function daysLeft({ stock, coming, sold, days }: Need): number {
  const held = (stock ?? 0) + coming;
  return held <= 0 ? held : (held * days) / sold;
}

async function listAllNeeds(shop: Shop, known: Known): Promise<Need[]> {
  const owed = await shop.db('stock_levels').where('quantity', '<', 0).pluck('product_id');
  return readInBatches(unique([...known.outflows.keys(), ...owed]), async (ids) =>
    (await readNeeds(shop, ids, known)).filter((need) => need.proposed > 0),
  );
}

/** What runs out first comes first. */
export async function proposeFor(shop: Shop, supplier: string): Promise<Need[]> {
  const needs = await listAllNeeds(shop, await readKnown(shop));
  return needs
    .filter((need) => need.supplier === supplier)
    .sort((one, other) => daysLeft(one) - daysLeft(other) || one.id - other.id);
}

/** Of any products, as if the given list had not been ordered. */
export async function describeNeeds(shop: Shop, ids: number[], listId?: number): Promise<Need[]> {
  const known = await readKnown(shop, listId);
  return readInBatches(ids, (batch) => readNeeds(shop, batch, known));
}

export async function listSupplierNeeds(shop: Shop): Promise<SupplierNeeds[]> {
  const known = await readKnown(shop);
  const bySupplier = groupBy(await listAllNeeds(shop, known), (need) => need.supplier);
  const suppliers = [...bySupplier].map(([supplier, needs]) => {
    const terms = known.termsOf(supplier);
    return {
      supplier,
      ...terms,
      products: needs.length,
      urgent: needs.filter((need) => daysLeft(need) <= terms.lead_days).length,
      worth: sum(needs.map((need) => amountOf(need.price_purchase ?? 0, need.proposed))),
    };
  });
  return suppliers.sort((one, other) => other.urgent - one.urgent || other.worth - one.worth);
}
