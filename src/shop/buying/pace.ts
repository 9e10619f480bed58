import { setImmediate as yieldToRequests } from 'node:timers/promises';
import { DAY, type Instant } from '../../common/dates';
import type { Thousandths } from '../../common/quantities';
import { selectRows } from '../../platform/database';
import type { Shop } from '../shop';

/** The sales of so many days set the pace. */
export const PACE_DAYS = 60;

/** A few good first days are no pace yet. */
const LEAST_DAYS = 14;
const DAYS_AT_ONCE = 5;

export interface Outflow {
  quantity: Thousandths;
  lastSoldAt: Instant;
}

/**
 * What recent orders took from stock and did not give back, by product id. The ledger of stock has a
 * set as its parts, and has already followed every correction, cancellation and return.
 */
export async function readOutflows({ db, clock }: Shop): Promise<Map<number, Outflow>> {
  const outflows = new Map<number, Outflow>();
  const end = clock.now() + 1;
  for (let from = end - PACE_DAYS * DAY; from < end; from += DAYS_AT_ONCE * DAY) {
    const rows = await selectRows<{ product_id: number; change: Thousandths; sold_at: Instant }>(
      db,
      `select m.product_id, cast(sum(m.change) as bigint) as change, max(o.created_at) as sold_at
        from orders o join stock_movements m on m.order_id = o.id
        where o.created_at >= ? and o.created_at < ? group by m.product_id`,
      [from, from + DAYS_AT_ONCE * DAY],
    );
    for (const { product_id, change, sold_at } of rows.filter((row) => row.change !== 0)) {
      const quantity = (outflows.get(product_id)?.quantity ?? 0) - change;
      outflows.set(product_id, { quantity, lastSoldAt: sold_at });
    }
    await yieldToRequests();
  }
  return outflows;
}

/** The days on which it could be bought: not before it was added, nor since it sold out. */
export function sellingDays(now: Instant, addedAt: Instant, soldOutAt: Instant = now): number {
  const start = Math.max(addedAt, now - PACE_DAYS * DAY);
  return Math.max(LEAST_DAYS, Math.round((soldOutAt - start) / DAY));
}
