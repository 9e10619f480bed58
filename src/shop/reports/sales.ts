import { type Day, addDays, dayOf, startOfDay } from '../../common/dates';
import { type Currency, type Minor, sum } from '../../common/money';
import type { Shop } from '../shop';

/** Orders placed in a day or a month and not cancelled, less their refunds, in euros with VAT. */
export interface SalesPeriod {
  start: Day;
  orders: number;
  amount: Minor;
}

export interface TopProduct {
  name: string;
  quantity: number;
}

export interface SalesReport {
  days: SalesPeriod[];
  months: SalesPeriod[];
  topProducts: TopProduct[];
}

interface SalesRow {
  period: number;
  currency: Currency;
  orders: number;
  amount: Minor;
}

const DAYS = 30;
const MONTHS = 12;
const TOP_PRODUCTS = 8;

/** The bounds are worked out here, so that both databases cut the days in the shop's time zone. */
async function sumPeriods({ db, settings }: Shop, starts: Day[]): Promise<SalesPeriod[]> {
  const bounds = starts.map(startOfDay);
  const cases = bounds.map((bound, index) => `when created_at >= ${bound} then ${index}`).reverse();
  const rows = await db('orders')
    .where('created_at', '>=', Math.min(...bounds))
    .whereNot('state', 'cancelled')
    .groupByRaw('1, 2')
    .select<SalesRow[]>(
      db.raw(`case ${cases.join(' ')} end as period`),
      'currency',
      db.raw('count(*) as orders'),
      db.raw('cast(sum(total - credited) as bigint) as amount'),
    );
  const inEuros = ({ amount, currency }: SalesRow): Minor =>
    currency === 'EUR' ? amount : Math.round(amount / settings['prices.czk_rate']);
  return starts.map((start, index) => {
    const own = rows.filter((row) => row.period === index);
    return { start, orders: sum(own.map((row) => row.orders)), amount: sum(own.map(inEuros)) };
  });
}

async function listTopProducts({ db }: Shop, since: Day): Promise<TopProduct[]> {
  const kept = `l.quantity - coalesce(
    (select sum(c.quantity) from order_credit_lines c
      join order_credits k on k.id = c.credit_id
      where k.order_id = o.id and c.line_id = l.id), 0)`;
  const rows = await db('orders as o')
    // A cross join makes SQLite start from the recent orders, not from all the lines.
    .joinRaw('cross join order_lines as l')
    .whereRaw('l.order_id = o.id and l.revision = o.revision')
    .where('o.created_at', '>=', startOfDay(since))
    .whereNot('o.state', 'cancelled')
    .where('l.kind', 'goods')
    .groupBy('l.product_id', 'l.code')
    .orderByRaw('2 desc, 1')
    .limit(TOP_PRODUCTS)
    .select<TopProduct[]>(
      db.raw("coalesce(max(case o.language when 'sk' then l.name end), max(l.name)) as name"),
      db.raw(`cast(sum(${kept}) as bigint) as quantity`),
    );
  return rows.filter((row) => row.quantity > 0);
}

function monthsUpTo(today: Day): Day[] {
  const starts: Day[] = [];
  for (let day = today; starts.length < MONTHS; day = addDays(`${day.slice(0, 7)}-01`, -1)) {
    starts.unshift(`${day.slice(0, 7)}-01`);
  }
  return starts;
}

export async function reportSales(shop: Shop): Promise<SalesReport> {
  const today = dayOf(shop.clock.now());
  const firstDay = addDays(today, 1 - DAYS);
  const days = Array.from({ length: DAYS }, (_, index) => addDays(firstDay, index));
  return {
    days: await sumPeriods(shop, days),
    months: await sumPeriods(shop, monthsUpTo(today)),
    topProducts: await listTopProducts(shop, firstDay),
  };
}
