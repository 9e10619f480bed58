import type { Knex } from 'knex';
import { type Day, type Instant, addDays, dayOf, startOfDay } from '../../common/dates';
import type { SaleUnit } from '../../common/measures';
import type { Currency, Minor } from '../../common/money';
import { inUnits } from '../../common/quantities';
import { onlyRow } from '../../platform/database';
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
  sold_by: SaleUnit;
}

export interface SalesReport {
  days: SalesPeriod[];
  months: SalesPeriod[];
  topProducts: TopProduct[];
}

interface SalesRow {
  period: number;
  orders: number;
  eur: Minor;
  czk: Minor;
}

const DAYS = 30;
const MONTHS = 12;
const TOP_PRODUCTS = 8;

/** A sum over a stretch of the index, since grouping a year's orders would sort them all. */
function selectPeriod(
  { db }: Shop,
  period: number,
  from: Instant,
  to?: Instant,
): Knex.QueryBuilder {
  const sumIn = (currency: Currency): string =>
    `cast(coalesce(sum(total - credited) filter (where currency = '${currency}'), 0) as bigint)`;
  const query = db('orders')
    .where('created_at', '>=', from)
    .whereNot('state', 'cancelled')
    .select(
      db.raw(
        `${period} as period, count(*) as orders, ${sumIn('EUR')} as eur, ${sumIn('CZK')} as czk`,
      ),
    );
  return to === undefined ? query : query.where('created_at', '<', to);
}

/** The bounds are worked out here, so that both databases cut the days in the shop's time zone. */
async function sumPeriods(shop: Shop, starts: Day[]): Promise<SalesPeriod[]> {
  const bounds = starts.map(startOfDay);
  const periods = bounds.map((from, index) => selectPeriod(shop, index, from, bounds[index + 1]));
  const rows = (await shop.db.unionAll(periods)) as SalesRow[];
  return starts.map((start, index) => {
    const { orders, eur, czk } = onlyRow(rows.filter((row) => row.period === index));
    return { start, orders, amount: eur + Math.round(czk / shop.settings['prices.czk_rate']) };
  });
}

async function listTopProducts({ db }: Shop, since: Day): Promise<TopProduct[]> {
  const kept = `l.quantity - coalesce(
    (select sum(c.quantity) from order_credit_lines c
      join order_credits k on k.id = c.credit_id
      where k.order_id = o.id and c.line_id = l.id), 0)`;
  const rows = await db('orders as o')
    .join('order_lines as l', { 'l.order_id': 'o.id', 'l.revision': 'o.revision' })
    .where('o.created_at', '>=', startOfDay(since))
    .whereNot('o.state', 'cancelled')
    .where('l.kind', 'goods')
    .groupBy('l.product_id', 'l.code', 'l.sold_by')
    .orderByRaw('2 desc, 1')
    .limit(TOP_PRODUCTS)
    .select<TopProduct[]>(
      db.raw("coalesce(max(case o.language when 'sk' then l.name end), max(l.name)) as name"),
      db.raw(`${inUnits(`sum(${kept})`)} as quantity`),
      'l.sold_by',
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
