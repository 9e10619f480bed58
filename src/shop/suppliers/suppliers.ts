/** A supplier is the name that its products carry, so a file or a form makes one by naming it. */
import type { Knex } from 'knex';
import { type ListQuery, type Paged, chunk } from '../../common/lists';
import type { SaleUnit } from '../../common/measures';
import type { Minor } from '../../common/money';
import { inUnits, toThousandths } from '../../common/quantities';
import { notFound } from '../../common/refusal';
import { foldedSql, readListPage } from '../../platform/database/listing';
import { type NamedProduct, matchWords, namedProducts, writeProducts } from '../catalog';
import { type Shop, transact } from '../shop';
import { moveSupplierTerms } from './terms';

export interface Supplier {
  name: string;
  products: number;
  /** Those at or under the low level of stock. */
  low: number;
  /** Of the stock that has a purchase price. */
  worth: Minor;
}

export interface SuppliedProduct extends NamedProduct {
  quantity: number | null;
  sold_by: SaleUnit;
  price_purchase: Minor | null;
  shelf: string;
}

const MOST_SUGGESTIONS = 500;
const RENAMED_AT_ONCE = 500;

const SUPPLIER = "coalesce(nullif(p.supplier, ''), up.supplier)";
const PRICE = 'coalesce(p.price_purchase, up.price_purchase)';

/** Variants stand in for their parent, as `p`, with the parent as `up` and the stock as `l`. */
function asSupplied(products: Knex.QueryBuilder): Knex.QueryBuilder {
  return products
    .leftJoin('products as up', 'up.id', 'p.parent_id')
    .leftJoin('stock_levels as l', 'l.product_id', 'p.id')
    .whereRaw('not exists (select 1 from products v where v.parent_id = p.id)');
}

export async function listSupplierNames({ db }: Shop): Promise<string[]> {
  return db('products')
    .where('supplier', '>', '')
    .groupBy('supplier')
    .orderBy('supplier')
    .limit(MOST_SUGGESTIONS)
    .pluck('supplier');
}

export function pageSuppliers({ db, settings }: Shop, list: ListQuery): Promise<Paged<Supplier>> {
  const sums = asSupplied(db('products as p'))
    .whereRaw(`${SUPPLIER} <> ''`)
    .groupByRaw(SUPPLIER)
    .select(
      db.raw(
        `${SUPPLIER} as name, count(*) as products,
        count(case when l.quantity <= ? then 1 end) as low,
        cast(round(${inUnits(`coalesce(sum(l.quantity * ${PRICE}), 0)`)}) as bigint) as worth`,
        [toThousandths(settings['stock.low_level'])],
      ),
    );
  const query = db.from(sums.as('s'));
  return readListPage(query, list, {
    search: ['name'],
    sorts: { name: foldedSql(query, 'name'), products: 'products', low: 'low', worth: 'worth' },
    order: `${foldedSql(query, 'name')}, name`,
  });
}

/** What is to be reordered comes first. */
export async function pageSuppliedProducts(
  shop: Shop,
  supplier: string,
  list: ListQuery,
): Promise<Paged<SuppliedProduct>> {
  const query = asSupplied(namedProducts(shop))
    .whereRaw(`${SUPPLIER} = ?`, [supplier])
    .select(
      shop.db.raw(`p.id, p.code, t.name, ${inUnits('l.quantity')} as quantity,
        coalesce(p.sold_by, up.sold_by) as sold_by,
        ${PRICE} as price_purchase, coalesce(nullif(p.shelf, ''), up.shelf, '') as shelf`),
    );
  await matchWords(shop, query, list.search);
  return readListPage(query, list, {
    sorts: { name: 't.slug', code: 'p.code', price: `coalesce(${PRICE}, -1)` },
    order: 'l.quantity is null, l.quantity, p.id',
  });
}

/** A name that is in use joins the two. Receipts and orders keep the name that they had. */
export async function renameSupplier(shop: Shop, former: string, supplier: string): Promise<void> {
  await transact(shop, async (shop) => {
    const ids = await shop.db('products').where({ supplier: former }).orderBy('id').pluck('id');
    if (ids.length === 0) throw notFound();
    if (former === supplier) return;
    await moveSupplierTerms(shop, former, supplier);
    for (const batch of chunk(ids, RENAMED_AT_ONCE)) {
      await writeProducts(
        shop,
        batch.map((id) => ({ id, fields: { supplier } })),
      );
    }
  });
}
