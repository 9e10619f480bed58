/**
 * What the back office sorts and filters products by. No index can hold a figure that spans a
 * family, or find a row that is missing, so each is copied to `product_figures`.
 */
import { chunk } from '../../common/lists';
import { isPostgres, marksFor } from '../../platform/database';
import type { Shop } from '../shop';

const RETAIL = "r.currency = 'EUR' and r.tier = 'retail'";

/** SQL about the product `p`, by the column that keeps it. */
export const PRODUCT_FIGURES = {
  price: `coalesce(
    (select min(r.regular_amount) from products v join product_prices r on r.product_id = v.id
      where v.parent_id = p.id and ${RETAIL}),
    (select r.regular_amount from product_prices r where r.product_id = p.id and ${RETAIL}))`,
  // A product with variants is not sold itself, so its own level says nothing.
  stock: `case when exists (select 1 from products v where v.parent_id = p.id)
    then (select sum(l.quantity) from products v join stock_levels l on l.product_id = v.id
      where v.parent_id = p.id)
    else (select l.quantity from stock_levels l where l.product_id = p.id) end`,
  pictures: '(select count(*) from product_pictures where product_id in (p.id, p.parent_id))',
};

type Figure = keyof typeof PRODUCT_FIGURES;

const MOST_IDS = 500;

/**
 * Works out the figures of these products and their parents. Call it in the transaction of the
 * change, once all its stock rows are locked.
 */
export async function refreshFigures(
  { db }: Shop,
  productIds: number[],
  names: Figure[] = ['price', 'stock', 'pictures'],
): Promise<void> {
  const figures = names.map((name) => PRODUCT_FIGURES[name]);
  const changes = names.map((name) => `${name} = excluded.${name}`);
  for (const ids of chunk(productIds, MOST_IDS)) {
    const family = `select id from products where id in (${marksFor(ids)})
      union select parent_id from products where id in (${marksFor(ids)})`;
    const bindings = [...ids, ...ids];
    if (isPostgres(db)) {
      // An edit holds the parent before its figures. Taken the other way round, they deadlock.
      const parents = `select 1 from products where id in (${family}) and parent_id is null
        order by id for no key update`;
      if (names.includes('pictures')) await db.raw(parents, bindings);
      // Without the wait, two orders of sibling variants would each miss the other's change.
      const lock = `select 1 from product_figures where product_id in (${family})
        order by product_id for update`;
      await db.raw(lock, bindings);
    }
    const write = `insert into product_figures (product_id, ${names.join()})
      select p.id, ${figures.join()} from products p where p.id in (${family})
      on conflict (product_id) do update set ${changes.join()}`;
    await db.raw(write, bindings);
  }
}
