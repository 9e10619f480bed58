/** A day's mark changes with anything that its sums follow from, so no writer has to tell of it. */
import { type Day, addDays, dayOf, startOfDay } from '../../common/dates';
import { groupBy } from '../../common/lists';
import { type Period, daysOf } from '../../common/periods';
import { selectRows } from '../../platform/database';
import { sha256 } from '../../platform/tokens';
import type { Shop } from '../shop';

export type Origin = 'orders' | 'old_orders';

/** Raise it with any change of how sums are made or stored. */
const EDITION = 1;

export interface MarkedDay {
  origin: Origin;
  day: Day;
  mark: string;
  /** The ECB's of the day before, as on an invoice. Where that is not known, the shop's own. */
  czkRate: number;
}

interface DayState {
  day: Day;
  crowns: number;
  state: string;
}

const ORDERS_OF_DAY = `select cast(? as text) as day, count(*) as orders,
    count(*) filter (where currency <> 'EUR') as crowns,
    count(*) filter (where state = 'cancelled') || ' ' || sum(revision) || ' ' || sum(total)
      || ' ' || sum(credited) as state
  from orders where created_at >= ? and created_at < ?`;

async function readOrderStates({ db }: Shop, period: Period): Promise<DayState[]> {
  const days = daysOf(period);
  const bounds = [...days, addDays(period.to, 1)].map(startOfDay);
  const rows = await selectRows<DayState & { orders: number }>(
    db,
    days.map(() => ORDERS_OF_DAY).join(' union all '),
    days.flatMap((day, index) => [day, ...bounds.slice(index, index + 2)]),
  );
  const filled = rows.filter((row) => row.orders > 0);
  if (filled.length === 0) return [];
  // Taking back a free gift changes no amount of its order.
  const free = await selectRows<{ placed_at: number }>(
    db,
    `select (select o.created_at from orders o where o.id = c.order_id) as placed_at
      from order_credits c where c.amount = 0`,
  );
  const freeByDay = groupBy(free, (credit) => dayOf(credit.placed_at));
  return filled.map(({ day, crowns, orders, state }) => ({
    day,
    crowns,
    state: `${orders} ${state} ${freeByDay.get(day)?.length ?? 0}`,
  }));
}

async function readOldStates({ db }: Shop, { from, to }: Period): Promise<DayState[]> {
  const rows = await selectRows<DayState>(
    db,
    `select day, count(*) filter (where currency <> 'EUR') as crowns,
        string_agg(id || digest, ' ' order by id) as state
      from old_orders where day between ? and ? group by day`,
    [from, to],
  );
  return rows.map((row) => ({ ...row, state: sha256(row.state) }));
}

/** The days that have orders, in a period of up to a month. */
export async function markDays(shop: Shop, origin: Origin, period: Period): Promise<MarkedDay[]> {
  const states = await (origin === 'orders' ? readOrderStates : readOldStates)(shop, period);
  const rateDays = states.filter(({ crowns }) => crowns > 0).map(({ day }) => addDays(day, -1));
  const rates = rateDays.length > 0 ? await shop.db('exchange_rates').whereIn('day', rateDays) : [];
  return states.map(({ day, crowns, state }) => {
    const published = rates.find((rate) => addDays(rate.day, 1) === day)?.czk_per_eur;
    const czkRate = published ?? shop.settings['prices.czk_rate'];
    return { origin, day, czkRate, mark: `${EDITION} ${state} ${crowns > 0 ? czkRate : ''}` };
  });
}
