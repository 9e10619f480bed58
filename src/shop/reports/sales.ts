import { addDays, dayOf } from '../../common/dates';
import { DEFAULT_LANGUAGE } from '../../common/markets';
import type { SaleUnit } from '../../common/measures';
import { type Period, monthOf } from '../../common/periods';
import { fromThousandths } from '../../common/quantities';
import { type Figures, noFigures } from '../../common/reports';
import type { Shop } from '../shop';
import { readDays } from './days';
import { nameKeys } from './names';
import { addSum } from './sums';
import { type Timeline, readTotals, timelineOf } from './timeline';

export interface TopProduct {
  name: string;
  quantity: number;
  sold_by?: SaleUnit;
}

/** What Today shows. */
export interface SalesReport {
  days: Timeline;
  months: Timeline;
  topProducts: TopProduct[];
}

const DAYS = 30;
const MONTHS = 12;
const TOP_PRODUCTS = 8;

async function listTopProducts(shop: Shop, period: Period): Promise<TopProduct[]> {
  const sold = new Map<string, Figures>();
  for await (const { sums } of readDays(shop, ['orders'], period, 'product')) {
    for (const sum of sums) {
      const figures = sold.get(sum[0]) ?? noFigures();
      addSum(figures, sum);
      sold.set(sum[0], figures);
    }
  }
  const top = [...sold]
    .filter(([, { quantity, goods }]) => quantity > 0 && goods > 0)
    .sort(([, one], [, other]) => other.quantity - one.quantity)
    .slice(0, TOP_PRODUCTS);
  const keys = top.map(([key]) => key);
  const nameOf = await nameKeys(shop, DEFAULT_LANGUAGE, 'product', keys);
  return top.map(([key, { quantity }]) => {
    const { name, sold_by } = nameOf(key);
    return { name, sold_by, quantity: fromThousandths(quantity) };
  });
}

export async function reportSales(shop: Shop): Promise<SalesReport> {
  const to = dayOf(shop.clock.now());
  const days = { from: addDays(to, 1 - DAYS), to };
  const months = { from: monthOf(to, 1 - MONTHS).from, to };
  const totals = await readTotals(shop, months);
  return {
    days: timelineOf(totals, days, 'day'),
    months: timelineOf(totals, months, 'month'),
    topProducts: await listTopProducts(shop, days),
  };
}
