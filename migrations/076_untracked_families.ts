import type { Knex } from 'knex';

/** A family whose variants are all untracked has no figure of stock, whatever its parent holds. */
export async function up(db: Knex): Promise<void> {
  await db.raw(`update product_figures set stock = null where product_id in (
    select v.parent_id from products v left join stock_levels l on l.product_id = v.id
    group by v.parent_id having count(l.product_id) = 0)`);
}
